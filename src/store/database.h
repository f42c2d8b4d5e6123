/* A save as SQLite sees it: three tables of keys and values, each row with a checksum. database/ is
 * the only code that speaks SQL, and it takes every file for a stranger's. A Database is one
 * transaction, open no longer than that takes. The first failure is kept in it, with its message in
 * the caller's Error, and makes every later call fail, so nothing is ever written after one. */
#pragma once

#include "store/save.h"

#define JOURNAL_SUFFIX "-journal"

typedef enum { TABLE_SUMMARY, TABLE_THUMBNAIL, TABLE_LEDGER, TABLE_COUNT } Table;
/* The rows outside the ledger. */
typedef enum { PART_SUMMARY, PART_ANCESTRY, PART_THUMBNAIL, PART_COUNT } Part;

typedef struct {
    struct sqlite3 *handle;
    struct sqlite3_stmt *puts[TABLE_COUNT], *erase;
    const char *path; /* borrowed, for messages */
    int32_t format;
    bool writing;
    Buffer file; /* what it reads in place of the path, after a crash */
    SaveHealth health;
    Error *error;
} Database;

/* Each checks that this is a save of our format before anything else. Close it even on failure. */
bool database_open(Database *database, const char *path, Error *error);
bool database_open_to_write(Database *database, const char *path, Error *error);
/* `file` is borrowed until it is closed. */
bool database_open_bytes(Database *database, Bytes file, Error *error);
/* An empty save in memory, which is meant for `path`. */
bool database_create(Database *database, const char *path, Error *error);
/* Drops what was not committed. Returns its health. */
SaveHealth database_close(Database *database);

/* Both fail the database and return false. `reason` may be the error's own message. */
bool database_damaged(Database *database, const char *reason);
bool database_newer(Database *database, const char *what, int64_t found, int known);

/* Appends the summary or the thumbnail. Its absence or damage gives false without failing the
 * database. */
bool database_get(Database *database, Part part, Buffer *value);
/* Fails the database if the summary is damaged or names a newer generator. */
bool database_get_summary(Database *database, SaveSummary *summary);
/* The caller's to destroy; NULL unless every row is sound and they add up to that digest. */
Ledger *database_get_ledger(Database *database, uint64_t digest);
/* Whether even the pages that no read touches are in order, so that it is safe to write to. */
bool database_check_pages(Database *database);

/* Call it before setting the summary. */
bool database_set_format(Database *database, int32_t format);
bool database_set(Database *database, Part part, Bytes value);
/* A NULL value.data erases the row. */
bool database_put_row(Database *database, Bytes key, Bytes value);
/* Refuses, as damage, a save that has grown too large to be read. */
bool database_commit(Database *database);
/* Commits one made by database_create, and appends its file. */
bool database_serialise(Database *database, Buffer *file);

/* A quick way to know that two files hold one state; false says nothing. */
bool database_same_summary(const char *path, const char *other);

/* Undoes a write that a crash interrupted and removes its journal, which would otherwise be applied
 * to whatever file next had that name. The caller holds the save's lock. */
bool database_settle(const char *path, Error *error);
