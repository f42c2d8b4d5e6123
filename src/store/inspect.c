#include "store/inspect.h"

bool inspect_open_summary(Database *database, SaveSummary *summary) {
    Buffer bytes = {0};
    bool decoded = database_get(database, TABLE_SUMMARY, &bytes) &&
                   summary_decode(buffer_bytes(&bytes), summary);
    buffer_free(&bytes);
    if (!decoded) {
        return database->health == SAVE_SOUND &&
               database_damaged(database, "its summary is missing or wrong");
    }
    return summary->generator <= GENERATOR_VERSION ||
           database_newer(database, "generator", summary->generator, GENERATOR_VERSION);
}

SaveHealth inspect_summary(const char *path, SaveSummary *summary, Error *error) {
    Database database;
    if (database_open(&database, path, error)) {
        inspect_open_summary(&database, summary);
    }
    return database_close(&database);
}

bool inspect_thumbnail(const char *path, Buffer *png) {
    Database database;
    Error ignored;
    bool found =
        database_open(&database, path, &ignored) && database_get(&database, TABLE_THUMBNAIL, png);
    database_close(&database);
    return found;
}

SaveHealth inspect_pages(const char *path) {
    Database database;
    Error ignored;
    if (database_open(&database, path, &ignored)) {
        database_check_pages(&database);
    }
    return database_close(&database);
}
