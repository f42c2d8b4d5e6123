/* A save as SQLite sees it: three tables of keys and values, each row with a checksum. This is the
 * only code that speaks SQL, and it takes every file for a stranger's. A Database is one
 * transaction, open no longer than that takes. The first failure is kept in it, with its message in
 * the caller's Error, and makes every later call fail, so nothing is ever written after one. */
#pragma once

#include "store/save.h"

#define JOURNAL_SUFFIX "-journal"

typedef enum { TABLE_SUMMARY, TABLE_THUMBNAIL, TABLE_LEDGER, TABLE_COUNT } Table;

typedef struct {
    struct sqlite3 *handle;
    struct sqlite3_stmt *puts[TABLE_COUNT], *erase;
    const char *path; /* borrowed, for messages */
    bool writing;
    bool recognised; /* its header says that it is a save, whatever else is wrong */
    SaveHealth health;
    Error *error;
} Database;

/* Each checks that this is a save of our format before anything else. Close it even on failure. */
bool database_open(Database *database, const char *path, Error *error);
bool database_open_to_write(Database *database, const char *path, Error *error);
/* `file` is borrowed until it is closed. */
bool database_open_bytes(Database *database, Bytes file, Error *error);
/* An empty save in memory, for database_publish to write to `path`. */
bool database_create(Database *database, const char *path, Error *error);
/* Drops what was not committed. Returns its health. */
SaveHealth database_close(Database *database);

/* Both fail the database and return false. `reason` may be the error's own message. */
bool database_damaged(Database *database, const char *reason);
bool database_newer(Database *database, const char *what, int64_t found, int known);

/* Appends the one value of the summary's table or the thumbnail's. Its absence or damage gives
 * false without failing the database. */
bool database_get(Database *database, Table table, Buffer *value);
bool database_load_ledger(Database *database, Ledger *ledger);
/* Whether even the pages that no read touches are in order, so that it is safe to write to. */
bool database_check_pages(Database *database);

bool database_set(Database *database, Table table, Bytes value);
/* A NULL value.data erases the row. */
bool database_put_row(Database *database, Bytes key, Bytes value);
bool database_commit(Database *database);
/* Atomically replaces the file. */
bool database_publish(Database *database);

/* Undoes a write that a crash interrupted and removes its journal, which would otherwise be applied
 * to whatever file next had that name. The caller holds the save's lock. */
bool database_settle(const char *path, Error *error);
