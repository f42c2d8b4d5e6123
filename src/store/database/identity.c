/* Whether a file is a save of ours, before anything in it is trusted. */
#include "store/database/private.h"

#include <string.h>

enum {
    SCHEMA_STEPS_MAX = 10000,

    /* Offsets in the file's header. */
    HEADER_WRITE_VERSION = 18,
    HEADER_USER_VERSION = 60,
    HEADER_APPLICATION_ID = 68,
    HEADER_BYTES = 100,
};

static uint32_t big_endian(const uint8_t *bytes) {
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

/* A later format's summary has another checksum. So over a summary that we can read, a later number
 * is one of ours that was damaged. */
static bool has_summary_of_ours(Database *database) {
    Buffer summary = {0};
    bool ours = false;
    for (database->format = 1; database->format <= SAVE_FORMAT && !ours; database->format++) {
        ours = database_get(database, PART_SUMMARY, &summary);
    }
    buffer_free(&summary);
    return ours;
}

bool save_is_save(const char *path) {
    static const char MAGIC[] = "SQLite format 3";
    uint8_t header[HEADER_BYTES];
    size_t size = os_path_kind(path) == PATH_FILE ? os_read_part(path, 0, header, HEADER_BYTES) : 0;
    return size == HEADER_BYTES ? big_endian(header + HEADER_APPLICATION_ID) == APPLICATION_ID
                                : size > 0 && memcmp(header, MAGIC, MIN(size, sizeof MAGIC)) == 0;
}

bool save_path_fits(const char *path, Error *error) {
    char real[PATH_BYTES];
    os_path_folder(real, path);
    os_path_resolve(real, real);
    os_path_join(real, real, os_path_name(path));
    return strlen(real) <= SAVE_PATH_BYTES_MAX ||
           error_set(error,
                     "A save's whole path can be at most %d bytes long, and that of %s is %zu",
                     SAVE_PATH_BYTES_MAX, os_path_name(path), strlen(real));
}

/* The summary's table is made first, so its root is the second page. */
bool database_same_summary(const char *path, const char *other) {
    uint8_t pages[2][PAGE_BYTES];
    return os_read_part(path, PAGE_BYTES, pages[0], PAGE_BYTES) == PAGE_BYTES &&
           os_read_part(other, PAGE_BYTES, pages[1], PAGE_BYTES) == PAGE_BYTES &&
           memcmp(pages[0], pages[1], PAGE_BYTES) == 0;
}

bool identity_check_header(Database *database) {
    sqlite3_file *file = NULL;
    sqlite3_int64 size = 0;
    uint8_t header[HEADER_BYTES] = {0};
    sqlite3_file_control(database->handle, "main", SQLITE_FCNTL_FILE_POINTER, (void *)&file);
    if (!sql_succeeded(database, file->pMethods->xFileSize(file, &size)) ||
        (size >= HEADER_BYTES &&
         !sql_succeeded(database, file->pMethods->xRead(file, header, HEADER_BYTES, 0)))) {
        return false;
    }
    if (big_endian(header + HEADER_APPLICATION_ID) != APPLICATION_ID) {
        return database_damaged(database, size ? "it is not a Wanderseed save" : "it is empty");
    }
    uint32_t format = big_endian(header + HEADER_USER_VERSION);
    if (format > SAVE_FORMAT && !has_summary_of_ours(database)) {
        return database_newer(database, "save format", format, SAVE_FORMAT);
    }
    if (format < 1 || format > SAVE_FORMAT || header[HEADER_WRITE_VERSION] > 2) {
        return database_damaged(database, "its header is wrong");
    }
    database->format = (int32_t)format;
    return size % PAGE_BYTES == 0 || database_damaged(database, "it is cut short");
}

/* Our three tables and nothing else: no view, trigger, index or computed column can then run. */
static bool check_schema(Database *database) {
    sqlite3_stmt *rows = NULL;
    int result =
        sqlite3_prepare_v2(database->handle, "SELECT sql FROM sqlite_schema", -1, &rows, NULL);
    size_t count = 0;
    size_t ours = 0;
    while (sql_succeeded(database, result) && (result = sqlite3_step(rows)) == SQLITE_ROW) {
        count++;
        for (size_t table = 0; table < TABLE_COUNT; table++) {
            char sql[SQL_BYTES];
            snprintf(sql, sizeof sql, TABLE_SQL, TABLE_NAMES[table]);
            ours += sql_column_is(rows, 0, sql);
        }
    }
    sqlite3_finalize(rows);
    return sql_succeeded(database, result) && ((count == TABLE_COUNT && ours == TABLE_COUNT) ||
                                               database_damaged(database, "its tables are wrong"));
}

static int give_up(void *context) {
    (void)context;
    return 1;
}

bool identity_check(Database *database) {
    sqlite3_progress_handler(database->handle, SCHEMA_STEPS_MAX, give_up, NULL);
    bool ours = identity_check_header(database) && check_schema(database);
    sqlite3_progress_handler(database->handle, 0, NULL, NULL);
    return ours;
}

bool identity_find_file(Database *database, char real[PATH_BYTES]) {
    os_path_resolve(real, database->path);
    PathKind kind = os_path_kind(real);
    if (kind != PATH_FILE) {
        return database_unusable(database, kind == PATH_MISSING ? "there is no such file"
                                                                : "it is not an ordinary file");
    }
    if (strlen(real) > SAVE_PATH_BYTES_MAX) {
        return database_unusable(database, "a save's whole path can be at most 500 bytes long");
    }
    if (os_file_size(real) > SAVE_BYTES_MAX) {
        return database_unusable(database, "it is over the limit of 128 MiB for a save");
    }
    return !journal_is_foreign(real) || database_damaged(database, "its journal is not a save's");
}
