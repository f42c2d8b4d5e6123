/* What the database's files share, grouped by the file that defines it. */
#pragma once

#include <sqlite3.h>

#include "store/database.h"

enum {
    APPLICATION_ID = 0x57534544, /* "WSED" */
    PAGE_BYTES = 4096,
    SQL_BYTES = 256,
};

#define TABLE_SQL                                                                                  \
    "CREATE TABLE %s (key BLOB PRIMARY KEY, value BLOB NOT NULL, checksum INTEGER NOT NULL) "      \
    "STRICT, WITHOUT ROWID"

/* connection.c */
bool database_refuse(Database *database, SaveHealth health);
bool database_unusable(Database *database, const char *reason);
/* Takes the result of any SQLite call. */
bool sql_succeeded(Database *database, int result);
bool sql_run(Database *database, const char *sql);
Bytes sql_column_bytes(sqlite3_stmt *statement, int column);
bool sql_column_is(sqlite3_stmt *statement, int column, const char *text);
int sql_connect(Database *database, const char *name, int flags);
/* The path that SQLite gets is absolute, so it cannot be taken for a URI. */
bool sql_connect_to_file(Database *database, const char *path, int flags);
/* Takes the lock for reading, which is when SQLite plays back the journal of a crash. */
int sql_begin(Database *database);
bool sql_begin_on_bytes(Database *database, Bytes file);
void sql_disconnect(Database *database);

/* identity.c */
bool identity_check_header(Database *database);
bool identity_check(Database *database);
bool identity_find_file(Database *database, char real[PATH_BYTES]);

/* journal.c */
/* A journal that ends in its magic number names another file, which SQLite would delete after
 * playing it back. The game never writes such a one. */
bool journal_is_foreign(const char *real);
/* After a crash the file may only be whole once its journal is played back. A reader changes
 * nothing, so it does that to a copy, which it then reads into memory. */
bool journal_begin_after_crash(Database *database, const char *real);

/* rows.c */
extern const char *const TABLE_NAMES[TABLE_COUNT];
