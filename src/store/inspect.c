#include "store/inspect.h"

SaveHealth inspect_summary(const char *path, SaveSummary *summary, Error *error) {
    Database database;
    if (database_open(&database, path, error)) {
        database_get_summary(&database, summary);
    }
    return database_close(&database);
}

bool inspect_thumbnail(const char *path, Buffer *png) {
    Database database;
    Error ignored;
    bool found =
        database_open(&database, path, &ignored) && database_get(&database, PART_THUMBNAIL, png);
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
