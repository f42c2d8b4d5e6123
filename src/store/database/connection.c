/* Talking to SQLite, and keeping the first failure. */
#include "store/database/private.h"

#include <inttypes.h>
#include <pthread.h>
#include <string.h>

enum { BUSY_MILLISECONDS = 5000 };

bool database_refuse(Database *database, SaveHealth health) {
    database->health = health;
    return false;
}

bool database_unusable(Database *database, const char *reason) {
    error_set(database->error, "Cannot %s %s: %s", database->writing ? "write" : "read",
              database->path, reason);
    return database_refuse(database, SAVE_UNREADABLE);
}

bool database_damaged(Database *database, const char *reason) {
    error_set(database->error, "%s is damaged: %s", database->path, reason);
    return database_refuse(database, SAVE_DAMAGED);
}

bool database_newer(Database *database, const char *what, int64_t found, int known) {
    error_set(database->error,
              "%s is from a newer version of Wanderseed: it has %s %" PRId64
              ", and this one has %d",
              database->path, what, found, known);
    return database_refuse(database, SAVE_NEWER);
}

static bool refused_by_system(Database *database, int result) {
    char reason[256];
    int cause = database->handle ? sqlite3_system_errno(database->handle) : 0;
    os_describe_failure(cause, reason, sizeof reason);
    return database_unusable(database, cause ? reason : sqlite3_errstr(result));
}

bool sql_succeeded(Database *database, int result) {
    if (database->health != SAVE_SOUND) {
        return false;
    }
    switch (result & 0xff) {
    case SQLITE_OK:
    case SQLITE_ROW:
    case SQLITE_DONE:
        return true;
    case SQLITE_NOTADB:
        return database_damaged(database, "it is not a Wanderseed save");
    case SQLITE_CORRUPT:
    case SQLITE_ERROR:
    case SQLITE_TOOBIG:
    case SQLITE_CONSTRAINT:
    case SQLITE_INTERRUPT:
        return database_damaged(database, "its contents are out of order");
    case SQLITE_FULL:
        return database_unusable(database, "the disk is full");
    case SQLITE_READONLY:
        return database_unusable(database, "the file or its folder is read-only");
    case SQLITE_IOERR:
    case SQLITE_CANTOPEN:
        return refused_by_system(database, result);
    default:
        return database_unusable(database, sqlite3_errstr(result));
    }
}

bool sql_run(Database *database, const char *sql) {
    return database->health == SAVE_SOUND &&
           sql_succeeded(database, sqlite3_exec(database->handle, sql, NULL, NULL, NULL));
}

Bytes sql_column_bytes(sqlite3_stmt *statement, int column) {
    const uint8_t *data = sqlite3_column_blob(statement, column);
    return (Bytes){data ? data : (const uint8_t *)"",
                   (size_t)sqlite3_column_bytes(statement, column)};
}

bool sql_column_is(sqlite3_stmt *statement, int column, const char *text) {
    Bytes found = sql_column_bytes(statement, column);
    return found.size == strlen(text) && memcmp(found.data, text, found.size) == 0;
}

/* Counting its memory puts every allocation behind one lock, and setting pages aside costs more
 * than reading the two that a listing wants. */
static void configure(void) {
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
    sqlite3_config(SQLITE_CONFIG_PAGECACHE, NULL, 0, 0);
}

int sql_connect(Database *database, const char *name, int flags) {
    static pthread_once_t configured = PTHREAD_ONCE_INIT;
    pthread_once(&configured, configure);
    int result = sqlite3_open_v2(name, &database->handle,
                                 flags | SQLITE_OPEN_NOMUTEX | SQLITE_OPEN_EXRESCODE, NULL);
    if (result == SQLITE_OK) {
        sqlite3 *handle = database->handle;
        sqlite3_db_config(handle, SQLITE_DBCONFIG_DEFENSIVE, 1, NULL);
        sqlite3_db_config(handle, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
        sqlite3_db_config(handle, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
        sqlite3_db_config(handle, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
        sqlite3_drop_modules(handle, NULL);
        sqlite3_limit(handle, SQLITE_LIMIT_LENGTH, THUMBNAIL_BYTES_MAX + PAGE_BYTES);
        sqlite3_limit(handle, SQLITE_LIMIT_SQL_LENGTH, SQL_BYTES);
        sqlite3_limit(handle, SQLITE_LIMIT_ATTACHED, 0);
        sqlite3_busy_timeout(handle, BUSY_MILLISECONDS);
    }
    return result;
}

bool sql_connect_to_file(Database *database, const char *path, int flags) {
    char native[PATH_BYTES];
    os_path_native(native, path);
    return sql_succeeded(database, sql_connect(database, native, flags));
}

int sql_begin(Database *database) {
    return sqlite3_exec(database->handle, "BEGIN; PRAGMA schema_version", NULL, NULL, NULL);
}

bool sql_begin_on_bytes(Database *database, Bytes file) {
    sqlite3_int64 size = (sqlite3_int64)file.size;
    return sql_succeeded(database, sql_connect(database, ":memory:", SQLITE_OPEN_READWRITE)) &&
           sql_succeeded(database,
                         sqlite3_deserialize(database->handle, "main", (uint8_t *)file.data, size,
                                             size, SQLITE_DESERIALIZE_READONLY)) &&
           sql_succeeded(database, sql_begin(database));
}

void sql_disconnect(Database *database) {
    sqlite3_close(database->handle);
    database->handle = NULL;
}
