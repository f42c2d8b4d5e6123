#include "store/database.h"

#include <inttypes.h>
#include <pthread.h>
#include <sqlite3.h>
#include <string.h>

enum {
    APPLICATION_ID = 0x57534544, /* "WSED" */
    PAGE_BYTES = 4096,
    BUSY_MILLISECONDS = 5000,
    SCHEMA_STEPS_MAX = 10000,
    SQL_BYTES = 256,

    /* Offsets in the file's header. */
    HEADER_WRITE_VERSION = 18,
    HEADER_USER_VERSION = 60,
    HEADER_APPLICATION_ID = 68,
    HEADER_BYTES = 100,
};

static const char *const TABLE_NAMES[TABLE_COUNT] = {"summary", "thumbnail", "ledger"};

/* Release 1 reads only the first row of the summary's table, so the ancestry's key sorts after. */
static const struct {
    Table table;
    const char *key;
} PARTS[PART_COUNT] = {[PART_SUMMARY] = {TABLE_SUMMARY, "summary"},
                       [PART_ANCESTRY] = {TABLE_SUMMARY, "summary ancestry"},
                       [PART_THUMBNAIL] = {TABLE_THUMBNAIL, "thumbnail"}};

#define TABLE_SQL                                                                                  \
    "CREATE TABLE %s (key BLOB PRIMARY KEY, value BLOB NOT NULL, checksum INTEGER NOT NULL) "      \
    "STRICT, WITHOUT ROWID"

static bool refuse(Database *database, SaveHealth health) {
    database->health = health;
    return false;
}

static bool unusable(Database *database, const char *reason) {
    error_set(database->error, "Cannot %s %s: %s", database->writing ? "write" : "read",
              database->path, reason);
    return refuse(database, SAVE_UNREADABLE);
}

bool database_damaged(Database *database, const char *reason) {
    error_set(database->error, "%s is damaged: %s", database->path, reason);
    return refuse(database, SAVE_DAMAGED);
}

bool database_newer(Database *database, const char *what, int64_t found, int known) {
    error_set(database->error,
              "%s is from a newer version of Wanderseed: it has %s %" PRId64
              ", and this one has %d",
              database->path, what, found, known);
    return refuse(database, SAVE_NEWER);
}

static bool refused_by_system(Database *database, int result) {
    char reason[256];
    int cause = database->handle ? sqlite3_system_errno(database->handle) : 0;
    os_describe_failure(cause, reason, sizeof reason);
    return unusable(database, cause ? reason : sqlite3_errstr(result));
}

/* Takes the result of any SQLite call. */
static bool succeeded(Database *database, int result) {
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
        return unusable(database, "the disk is full");
    case SQLITE_READONLY:
        return unusable(database, "the file or its folder is read-only");
    case SQLITE_IOERR:
    case SQLITE_CANTOPEN:
        return refused_by_system(database, result);
    default:
        return unusable(database, sqlite3_errstr(result));
    }
}

static bool run(Database *database, const char *sql) {
    return database->health == SAVE_SOUND &&
           succeeded(database, sqlite3_exec(database->handle, sql, NULL, NULL, NULL));
}

/* The statement is `start` followed by the table's name and `end`. */
static int prepare(Database *database, const char *start, Table table, const char *end,
                   sqlite3_stmt **statement) {
    char sql[SQL_BYTES];
    snprintf(sql, sizeof sql, "%s %s %s", start, TABLE_NAMES[table], end);
    return sqlite3_prepare_v2(database->handle, sql, -1, statement, NULL);
}

static Bytes column_bytes(sqlite3_stmt *statement, int column) {
    const uint8_t *data = sqlite3_column_blob(statement, column);
    return (Bytes){data ? data : (const uint8_t *)"",
                   (size_t)sqlite3_column_bytes(statement, column)};
}

static bool column_is(sqlite3_stmt *statement, int column, const char *text) {
    Bytes found = column_bytes(statement, column);
    return found.size == strlen(text) && memcmp(found.data, text, found.size) == 0;
}

/* 32 bits keep a row small; the summary's digest covers the same rows with 64. Only the summary's
 * own depends on the format, so a world can change format without writing every row again. */
static int32_t checksum(const Database *database, Bytes key, Bytes value) {
    const char *summary = PARTS[PART_SUMMARY].key;
    bool is_summary = key.size == strlen(summary) && memcmp(key.data, summary, key.size) == 0;
    return (int32_t)(uint32_t)bytes_hash(
        value, bytes_hash(key, is_summary ? (uint64_t)database->format : 1));
}

static bool take_row(const Database *database, sqlite3_stmt *statement, Bytes *key, Bytes *value) {
    *key = column_bytes(statement, 0);
    *value = column_bytes(statement, 1);
    return sqlite3_column_int64(statement, 2) == checksum(database, *key, *value);
}

/* Counting its memory puts every allocation behind one lock, and setting pages aside costs more
 * than reading the two that a listing wants. */
static void configure(void) {
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
    sqlite3_config(SQLITE_CONFIG_PAGECACHE, NULL, 0, 0);
}

static int connect(Database *database, const char *name, int flags) {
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

/* The path that SQLite gets is absolute, so it cannot be taken for a URI. */
static bool connect_to_file(Database *database, const char *path, int flags) {
    char native[PATH_BYTES];
    os_path_native(native, path);
    return succeeded(database, connect(database, native, flags));
}

/* Takes the lock for reading, which is when SQLite plays back the journal of a crash. */
static int begin(Database *database) {
    return sqlite3_exec(database->handle, "BEGIN; PRAGMA schema_version", NULL, NULL, NULL);
}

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

static bool check_header(Database *database) {
    sqlite3_file *file = NULL;
    sqlite3_int64 size = 0;
    uint8_t header[HEADER_BYTES] = {0};
    sqlite3_file_control(database->handle, "main", SQLITE_FCNTL_FILE_POINTER, (void *)&file);
    if (!succeeded(database, file->pMethods->xFileSize(file, &size)) ||
        (size >= HEADER_BYTES &&
         !succeeded(database, file->pMethods->xRead(file, header, HEADER_BYTES, 0)))) {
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
    while (succeeded(database, result) && (result = sqlite3_step(rows)) == SQLITE_ROW) {
        count++;
        for (size_t table = 0; table < TABLE_COUNT; table++) {
            char sql[SQL_BYTES];
            snprintf(sql, sizeof sql, TABLE_SQL, TABLE_NAMES[table]);
            ours += column_is(rows, 0, sql);
        }
    }
    sqlite3_finalize(rows);
    return succeeded(database, result) && ((count == TABLE_COUNT && ours == TABLE_COUNT) ||
                                           database_damaged(database, "its tables are wrong"));
}

static int give_up(void *context) {
    (void)context;
    return 1;
}

static bool check_identity(Database *database) {
    sqlite3_progress_handler(database->handle, SCHEMA_STEPS_MAX, give_up, NULL);
    bool ours = check_header(database) && check_schema(database);
    sqlite3_progress_handler(database->handle, 0, NULL, NULL);
    return ours;
}

/* A journal that ends in its magic number names another file, which SQLite would delete after
 * playing it back. The game never writes such a one. */
static bool journal_is_foreign(const char *real) {
    static const uint8_t MAGIC[] = {0xd9, 0xd5, 0x05, 0xf9, 0x20, 0xa1, 0x63, 0xd7};
    char path[PATH_BYTES];
    os_path_append(path, real, JOURNAL_SUFFIX);
    PathKind kind = os_path_kind(path);
    if (kind != PATH_FILE) {
        return kind != PATH_MISSING;
    }
    Buffer journal = {0};
    Error ignored;
    bool foreign =
        os_file_size(path) > SAVE_BYTES_MAX ||
        (os_read_file(path, SAVE_BYTES_MAX, &journal, &ignored) && journal.size >= sizeof MAGIC &&
         memcmp(journal.data + journal.size - sizeof MAGIC, MAGIC, sizeof MAGIC) == 0);
    buffer_free(&journal);
    return foreign;
}

static bool find_file(Database *database, char real[PATH_BYTES]) {
    os_path_resolve(real, database->path);
    PathKind kind = os_path_kind(real);
    if (kind != PATH_FILE) {
        return unusable(database, kind == PATH_MISSING ? "there is no such file"
                                                       : "it is not an ordinary file");
    }
    if (strlen(real) > SAVE_PATH_BYTES_MAX) {
        return unusable(database, "a save's whole path can be at most 500 bytes long");
    }
    if (os_file_size(real) > SAVE_BYTES_MAX) {
        return unusable(database, "it is over the limit of 128 MiB for a save");
    }
    return !journal_is_foreign(real) || database_damaged(database, "its journal is not a save's");
}

static bool copy_file(const char *from, const char *to, Error *error) {
    Buffer contents = {0};
    bool copied = os_read_file(from, SAVE_BYTES_MAX, &contents, error) &&
                  os_write_file(to, buffer_bytes(&contents), error);
    buffer_free(&contents);
    return copied;
}

static bool begin_on_bytes(Database *database, Bytes file) {
    sqlite3_int64 size = (sqlite3_int64)file.size;
    return succeeded(database, connect(database, ":memory:", SQLITE_OPEN_READWRITE)) &&
           succeeded(database, sqlite3_deserialize(database->handle, "main", (uint8_t *)file.data,
                                                   size, size, SQLITE_DESERIALIZE_READONLY)) &&
           succeeded(database, begin(database));
}

/* Appends the file, and says whether it is whole without its journal. If so, the journal must not
 * be played back: it may have been left by another file of that name. */
static bool stands_alone(const char *path, Buffer *file) {
    Error ignored;
    if (!os_read_file(path, SAVE_BYTES_MAX, file, &ignored)) {
        return false;
    }
    Database database;
    SaveSummary summary;
    if (database_open_bytes(&database, buffer_bytes(file), &ignored) &&
        database_check_pages(&database) && database_get_summary(&database, &summary)) {
        ledger_destroy(database_get_ledger(&database, summary.digest));
    }
    return database_close(&database) != SAVE_DAMAGED;
}

static void disconnect(Database *database) {
    sqlite3_close(database->handle);
    database->handle = NULL;
}

/* After a crash the file may only be whole once its journal is played back. A reader changes
 * nothing, so it does that to a copy, which it then reads into memory. */
static bool begin_after_crash(Database *database, const char *real) {
    disconnect(database);
    if (stands_alone(real, &database->file)) {
        return begin_on_bytes(database, buffer_bytes(&database->file));
    }
    char folder[PATH_BYTES];
    if (!os_make_temporary_folder(folder, database->error)) {
        return refuse(database, SAVE_UNREADABLE);
    }
    char journal[PATH_BYTES];
    char copy[PATH_BYTES];
    char journal_copy[PATH_BYTES];
    os_path_append(journal, real, JOURNAL_SUFFIX);
    os_path_join(copy, folder, "copy");
    os_path_append(journal_copy, copy, JOURNAL_SUFFIX);
    bool whole =
        copy_file(journal, journal_copy, database->error) && copy_file(real, copy, database->error)
            ? connect_to_file(database, copy, SQLITE_OPEN_READWRITE) &&
                  succeeded(database, begin(database))
            : refuse(database, SAVE_UNREADABLE);
    disconnect(database); /* Windows removes nothing that SQLite has open */
    buffer_free(&database->file);
    whole = whole && (os_read_file(copy, SAVE_BYTES_MAX, &database->file, database->error) ||
                      refuse(database, SAVE_UNREADABLE));
    os_remove(copy);
    os_remove(journal_copy);
    os_remove(folder);
    return whole && begin_on_bytes(database, buffer_bytes(&database->file));
}

bool database_open(Database *database, const char *path, Error *error) {
    *database = (Database){.path = path, .error = error};
    char real[PATH_BYTES];
    if (!find_file(database, real) || !connect_to_file(database, real, SQLITE_OPEN_READONLY)) {
        return false;
    }
    int result = begin(database);
    if ((result & 0xff) == SQLITE_CORRUPT) {
        check_header(database); /* which still knows a save, and may name the cause better */
    }
    bool begun = result == SQLITE_READONLY_ROLLBACK ? begin_after_crash(database, real)
                                                    : succeeded(database, result);
    return begun && check_identity(database);
}

bool database_open_to_write(Database *database, const char *path, Error *error) {
    *database = (Database){.path = path, .writing = true, .error = error};
    char real[PATH_BYTES];
    return find_file(database, real) && connect_to_file(database, real, SQLITE_OPEN_READWRITE) &&
           succeeded(database, begin(database)) && check_identity(database) &&
           run(database, "COMMIT; PRAGMA journal_mode = DELETE; PRAGMA synchronous = EXTRA; "
                         "BEGIN IMMEDIATE");
}

bool database_open_bytes(Database *database, Bytes file, Error *error) {
    *database = (Database){.path = "The save", .error = error};
    return begin_on_bytes(database, file) && check_identity(database);
}

bool database_create(Database *database, const char *path, Error *error) {
    *database = (Database){.path = path, .writing = true, .error = error};
    char sql[SQL_BYTES];
    snprintf(sql, sizeof sql, "PRAGMA page_size = %d; PRAGMA application_id = %d; BEGIN",
             PAGE_BYTES, APPLICATION_ID);
    bool created = succeeded(database, connect(database, ":memory:", SQLITE_OPEN_READWRITE)) &&
                   run(database, sql);
    for (size_t table = 0; created && table < TABLE_COUNT; table++) {
        snprintf(sql, sizeof sql, TABLE_SQL, TABLE_NAMES[table]);
        created = run(database, sql);
    }
    return created;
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

/* Reads `count` parts that follow one another in one table, as far as they are sound, and returns
 * how many were. */
static size_t get_parts(Database *database, Part first, size_t count, Buffer *values) {
    sqlite3_stmt *rows = NULL;
    size_t sound = 0;
    Bytes key;
    Bytes value;
    int result = prepare(database, "SELECT * FROM", PARTS[first].table, "", &rows);
    while (rows && sound < count && (result = sqlite3_step(rows)) == SQLITE_ROW &&
           take_row(database, rows, &key, &value) && column_is(rows, 0, PARTS[first + sound].key)) {
        buffer_append(&values[sound++], value.data, value.size);
    }
    if ((result & 0xff) == SQLITE_IOERR) {
        succeeded(database, result);
    }
    sqlite3_finalize(rows);
    return sound;
}

bool database_get(Database *database, Part part, Buffer *value) {
    return get_parts(database, part, 1, value) == 1;
}

bool database_get_summary(Database *database, SaveSummary *summary) {
    Buffer values[2] = {{0}};
    bool decoded = get_parts(database, PART_SUMMARY, COUNT_OF(values), values) > 0 &&
                   summary_decode(buffer_bytes(&values[0]), summary);
    if (decoded) {
        summary->format = database->format;
        summary->ancestry = ancestry_decode(buffer_bytes(&values[1]), summary->digest);
    }
    buffer_free(&values[0]);
    buffer_free(&values[1]);
    if (!decoded || database->health != SAVE_SOUND) {
        return database->health == SAVE_SOUND &&
               database_damaged(database, "its summary is missing or wrong");
    }
    return summary->generator <= GENERATOR_VERSION ||
           database_newer(database, "generator", summary->generator, GENERATOR_VERSION);
}

Ledger *database_get_ledger(Database *database, uint64_t digest) {
    Ledger *ledger = ledger_create();
    sqlite3_stmt *rows = NULL;
    int result = prepare(database, "SELECT * FROM", TABLE_LEDGER, "", &rows);
    size_t count = 0;
    while (result == SQLITE_OK && database->health == SAVE_SOUND &&
           (result = sqlite3_step(rows)) == SQLITE_ROW) {
        Bytes key;
        Bytes value;
        result = SQLITE_OK;
        if (++count > SAVE_ROWS_MAX) {
            unusable(database, "it is over the limit of 4,000,000 rows for a save");
        } else if (!take_row(database, rows, &key, &value)) {
            database_damaged(database, "a row does not match its checksum");
        } else if (!ledger_import(ledger, key, value, database->error)) {
            database_damaged(database, database->error->message);
        }
    }
    sqlite3_finalize(rows);
    if (succeeded(database, result) &&
        (ledger_digest(ledger) == digest ||
         database_damaged(database, "its rows do not add up to their total"))) {
        return ledger;
    }
    ledger_destroy(ledger);
    return NULL;
}

bool database_check_pages(Database *database) {
    sqlite3_stmt *verdict = NULL;
    int result =
        sqlite3_prepare_v2(database->handle, "PRAGMA integrity_check(1)", -1, &verdict, NULL);
    bool sound = succeeded(database, result) && succeeded(database, sqlite3_step(verdict)) &&
                 (column_is(verdict, 0, "ok") || succeeded(database, SQLITE_CORRUPT));
    sqlite3_finalize(verdict);
    return sound;
}

/* Runs a prepared statement whose first parameter is the key. */
static bool change(Database *database, sqlite3_stmt *statement, Bytes key) {
    sqlite3_bind_blob(statement, 1, key.data, (int)key.size, SQLITE_STATIC);
    bool changed = database->health == SAVE_SOUND && succeeded(database, sqlite3_step(statement));
    sqlite3_reset(statement);
    return changed;
}

static bool put(Database *database, Table table, Bytes key, Bytes value) {
    sqlite3_stmt **statement = &database->puts[table];
    if (!*statement && !succeeded(database, prepare(database, "REPLACE INTO", table,
                                                    "VALUES (?, ?, ?)", statement))) {
        return false;
    }
    sqlite3_bind_blob(*statement, 2, value.data, (int)value.size, SQLITE_STATIC);
    sqlite3_bind_int(*statement, 3, checksum(database, key, value));
    return change(database, *statement, key);
}

bool database_set_format(Database *database, int32_t format) {
    char sql[SQL_BYTES];
    snprintf(sql, sizeof sql, "PRAGMA user_version = %d", format);
    bool same = format == database->format;
    database->format = format;
    return same || run(database, sql);
}

bool database_set(Database *database, Part part, Bytes value) {
    return put(database, PARTS[part].table, text_bytes(PARTS[part].key), value);
}

bool database_put_row(Database *database, Bytes key, Bytes value) {
    if (value.data) {
        return put(database, TABLE_LEDGER, key, value);
    }
    return (database->erase || succeeded(database, prepare(database, "DELETE FROM", TABLE_LEDGER,
                                                           "WHERE key = ?", &database->erase))) &&
           change(database, database->erase, key);
}

bool database_commit(Database *database) {
    sqlite3_stmt *pages = NULL;
    int result = sqlite3_prepare_v2(database->handle, "PRAGMA page_count", -1, &pages, NULL);
    bool counted = succeeded(database, result) && succeeded(database, sqlite3_step(pages));
    bool fits = counted && sqlite3_column_int64(pages, 0) <= SAVE_BYTES_MAX / PAGE_BYTES;
    sqlite3_finalize(pages);
    if (counted && !fits) {
        error_set(database->error, "This world has grown past the limit of 128 MiB for a save");
        return refuse(database, SAVE_DAMAGED);
    }
    return run(database, "COMMIT");
}

bool database_serialise(Database *database, Buffer *file) {
    if (!database_commit(database)) {
        return false;
    }
    sqlite3_int64 size = 0;
    uint8_t *bytes = sqlite3_serialize(database->handle, "main", &size, 0);
    if (!bytes) {
        return unusable(database, "there is not enough memory");
    }
    buffer_append(file, bytes, (size_t)size);
    sqlite3_free(bytes);
    return true;
}

bool database_settle(const char *path, Error *error) {
    char journal[PATH_BYTES];
    os_path_resolve(journal, path);
    os_path_append(journal, journal, JOURNAL_SUFFIX);
    if (os_path_kind(journal) == PATH_MISSING) {
        return true;
    }
    Buffer file = {0};
    bool settled = true;
    if (os_path_kind(path) == PATH_FILE && stands_alone(path, &file)) {
        settled = os_write_file(path, buffer_bytes(&file), error); /* a kill left it unsynced */
    } else if (os_path_kind(path) == PATH_FILE) {
        Database database;
        database_open_to_write(&database, path, error);
        settled = database_close(&database) != SAVE_UNREADABLE;
    }
    buffer_free(&file);
    return settled && (os_remove(journal) || error_set(error, "Cannot remove %s", journal));
}
