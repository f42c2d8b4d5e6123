/* Reading and writing the tables' rows, each with its checksum. */
#include "store/database/private.h"

#include <string.h>

const char *const TABLE_NAMES[TABLE_COUNT] = {"summary", "thumbnail", "ledger"};

/* Release 1 reads only the first row of the summary's table, so the ancestry's key sorts after. */
static const struct {
    Table table;
    const char *key;
} PARTS[PART_COUNT] = {[PART_SUMMARY] = {TABLE_SUMMARY, "summary"},
                       [PART_ANCESTRY] = {TABLE_SUMMARY, "summary ancestry"},
                       [PART_THUMBNAIL] = {TABLE_THUMBNAIL, "thumbnail"}};

/* The statement is `start` followed by the table's name and `end`. */
static int prepare(Database *database, const char *start, Table table, const char *end,
                   sqlite3_stmt **statement) {
    char sql[SQL_BYTES];
    snprintf(sql, sizeof sql, "%s %s %s", start, TABLE_NAMES[table], end);
    return sqlite3_prepare_v2(database->handle, sql, -1, statement, NULL);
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
    *key = sql_column_bytes(statement, 0);
    *value = sql_column_bytes(statement, 1);
    return sqlite3_column_int64(statement, 2) == checksum(database, *key, *value);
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
           take_row(database, rows, &key, &value) &&
           sql_column_is(rows, 0, PARTS[first + sound].key)) {
        buffer_append(&values[sound++], value.data, value.size);
    }
    if ((result & 0xff) == SQLITE_IOERR) {
        sql_succeeded(database, result);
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
            database_unusable(database, "it is over the limit of 4,000,000 rows for a save");
        } else if (!take_row(database, rows, &key, &value)) {
            database_damaged(database, "a row does not match its checksum");
        } else if (!ledger_import(ledger, key, value, database->error)) {
            database_damaged(database, database->error->message);
        }
    }
    sqlite3_finalize(rows);
    if (sql_succeeded(database, result) &&
        (ledger_digest(ledger) == digest ||
         database_damaged(database, "its rows do not add up to their total"))) {
        return ledger;
    }
    ledger_destroy(ledger);
    return NULL;
}

/* Runs a prepared statement whose first parameter is the key. */
static bool change(Database *database, sqlite3_stmt *statement, Bytes key) {
    sqlite3_bind_blob(statement, 1, key.data, (int)key.size, SQLITE_STATIC);
    bool changed =
        database->health == SAVE_SOUND && sql_succeeded(database, sqlite3_step(statement));
    sqlite3_reset(statement);
    return changed;
}

static bool put(Database *database, Table table, Bytes key, Bytes value) {
    sqlite3_stmt **statement = &database->puts[table];
    if (!*statement && !sql_succeeded(database, prepare(database, "REPLACE INTO", table,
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
    return same || sql_run(database, sql);
}

bool database_set(Database *database, Part part, Bytes value) {
    return put(database, PARTS[part].table, text_bytes(PARTS[part].key), value);
}

bool database_put_row(Database *database, Bytes key, Bytes value) {
    if (value.data) {
        return put(database, TABLE_LEDGER, key, value);
    }
    return (database->erase ||
            sql_succeeded(database, prepare(database, "DELETE FROM", TABLE_LEDGER, "WHERE key = ?",
                                            &database->erase))) &&
           change(database, database->erase, key);
}
