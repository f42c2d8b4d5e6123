/* A Database from its opening to its closing. */
#include "store/database/private.h"

bool database_open(Database *database, const char *path, Error *error) {
    *database = (Database){.path = path, .error = error};
    char real[PATH_BYTES];
    if (!identity_find_file(database, real) ||
        !sql_connect_to_file(database, real, SQLITE_OPEN_READONLY)) {
        return false;
    }
    int result = sql_begin(database);
    if ((result & 0xff) == SQLITE_CORRUPT) {
        identity_check_header(
            database); /* which still knows a save, and may name the cause better */
    }
    bool begun = result == SQLITE_READONLY_ROLLBACK ? journal_begin_after_crash(database, real)
                                                    : sql_succeeded(database, result);
    return begun && identity_check(database);
}

bool database_open_to_write(Database *database, const char *path, Error *error) {
    *database = (Database){.path = path, .writing = true, .error = error};
    char real[PATH_BYTES];
    return identity_find_file(database, real) &&
           sql_connect_to_file(database, real, SQLITE_OPEN_READWRITE) &&
           sql_succeeded(database, sql_begin(database)) && identity_check(database) &&
           sql_run(database, "COMMIT; PRAGMA journal_mode = DELETE; PRAGMA synchronous = EXTRA; "
                             "BEGIN IMMEDIATE");
}

bool database_open_bytes(Database *database, Bytes file, Error *error) {
    *database = (Database){.path = "The save", .error = error};
    return sql_begin_on_bytes(database, file) && identity_check(database);
}

bool database_create(Database *database, const char *path, Error *error) {
    *database = (Database){.path = path, .writing = true, .error = error};
    char sql[SQL_BYTES];
    snprintf(sql, sizeof sql, "PRAGMA page_size = %d; PRAGMA application_id = %d; BEGIN",
             PAGE_BYTES, APPLICATION_ID);
    bool created =
        sql_succeeded(database, sql_connect(database, ":memory:", SQLITE_OPEN_READWRITE)) &&
        sql_run(database, sql);
    for (size_t table = 0; created && table < TABLE_COUNT; table++) {
        snprintf(sql, sizeof sql, TABLE_SQL, TABLE_NAMES[table]);
        created = sql_run(database, sql);
    }
    return created;
}

bool database_check_pages(Database *database) {
    sqlite3_stmt *verdict = NULL;
    int result =
        sqlite3_prepare_v2(database->handle, "PRAGMA integrity_check(1)", -1, &verdict, NULL);
    bool sound = sql_succeeded(database, result) &&
                 sql_succeeded(database, sqlite3_step(verdict)) &&
                 (sql_column_is(verdict, 0, "ok") || sql_succeeded(database, SQLITE_CORRUPT));
    sqlite3_finalize(verdict);
    return sound;
}

bool database_commit(Database *database) {
    sqlite3_stmt *pages = NULL;
    int result = sqlite3_prepare_v2(database->handle, "PRAGMA page_count", -1, &pages, NULL);
    bool counted = sql_succeeded(database, result) && sql_succeeded(database, sqlite3_step(pages));
    bool fits = counted && sqlite3_column_int64(pages, 0) <= SAVE_BYTES_MAX / PAGE_BYTES;
    sqlite3_finalize(pages);
    if (counted && !fits) {
        error_set(database->error, "This world has grown past the limit of 128 MiB for a save");
        return database_refuse(database, SAVE_DAMAGED);
    }
    return sql_run(database, "COMMIT");
}

bool database_serialise(Database *database, Buffer *file) {
    if (!database_commit(database)) {
        return false;
    }
    sqlite3_int64 size = 0;
    uint8_t *bytes = sqlite3_serialize(database->handle, "main", &size, 0);
    if (!bytes) {
        return database_unusable(database, "there is not enough memory");
    }
    buffer_append(file, bytes, (size_t)size);
    sqlite3_free(bytes);
    return true;
}

SaveHealth database_close(Database *database) {
    for (size_t table = 0; table < TABLE_COUNT; table++) {
        sqlite3_finalize(database->puts[table]);
    }
    sqlite3_finalize(database->erase);
    sqlite3_close(database->handle);
    buffer_free(&database->file);
    return database->health;
}
