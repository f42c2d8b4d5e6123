/* Everything that a save holds, as rows: a kind and a place for a key, and a few bytes for a value.
 * The simulation keeps its lasting state here in the very form that is stored, so saving, loading,
 * the digest and a recording's starting state are all one walk over rows. The ledger owns its
 * values, and knows which rows have changed. */
#pragma once

#include "base/bytes.h"
#include "base/coords.h"
#include "content/rows.h"

enum { ROW_KEY_BYTES_MAX = 6 * VARINT_BYTES_MAX, ROW_VALUE_BYTES_MAX = 32 * 1024 };

typedef struct Ledger Ledger;

Ledger *ledger_create(void);
void ledger_destroy(Ledger *ledger);

/* A value is borrowed until that row is next put or erased, and has a NUL after it, so text can be
 * used as it is. `value` may be NULL. */
bool ledger_get(const Ledger *ledger, RowKind kind, Place key, Bytes *value);
/* The same for a row of text; NULL if there is none. */
const char *ledger_text(const Ledger *ledger, RowKind kind, Place key);
/* Putting the value that a row already has is no change. */
void ledger_put(Ledger *ledger, RowKind kind, Place key, Bytes value);
void ledger_erase(Ledger *ledger, RowKind kind, Place key);

typedef struct {
    Place key;
    Bytes value;
} Row;

/* The order depends on history, so nothing in the simulation may depend on it. */
size_t ledger_count(const Ledger *ledger, RowKind kind);
Row ledger_row(const Ledger *ledger, RowKind kind, size_t index);

/* Over all rows, whatever their order, but for the spelling: "hello" and "HELLO" are one world. It
 * costs nothing to ask. */
uint64_t ledger_digest(const Ledger *ledger);

/* Rows as files hold them. The key includes the kind; an erased row has a NULL value.data. Both are
 * borrowed for the call. */
typedef void StoredRowVisitor(void *context, Bytes key, Bytes value);

void ledger_export(const Ledger *ledger, StoredRowVisitor *visit, void *context);

/* Those who want to know what has changed. The save is always watching. */
typedef enum { WATCHER_SAVE, WATCHER_RECORDER, WATCHER_COUNT } Watcher;

void ledger_watch(Ledger *ledger, Watcher watcher, bool watching);
/* Visits the rows put or erased since that watcher last asked, and forgets that they were.
 * `visit` may be NULL. */
void ledger_take_changes(Ledger *ledger, Watcher watcher, StoredRowVisitor *visit, void *context);

/* Adds a stored row, not as a change. Refuses a bad key, a repeated one or an oversized value. */
bool ledger_import(Ledger *ledger, Bytes key, Bytes value, Error *error);
/* The same in the place of any row with that key; a NULL value.data erases it. */
bool ledger_replace(Ledger *ledger, Bytes key, Bytes value, Error *error);
/* As ledger_get, by a stored key; empty if there is none. */
Bytes ledger_stored(const Ledger *ledger, Bytes key);
/* The caller's to destroy. It has no changes. */
Ledger *ledger_copy(const Ledger *ledger);
