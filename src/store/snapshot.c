#include "store/snapshot.h"

#include <string.h>

#include "store/database.h"
#include "store/inspect.h"

/* Followed in `rows` by the key and the value. It never leaves memory. */
typedef struct {
    uint16_t key_size, value_size;
    uint16_t erased;
} RowHeader;

_Static_assert(ROW_VALUE_BYTES_MAX <= UINT16_MAX, "a value's size must fit its header");

static void add_row(void *context, Bytes key, Bytes value) {
    RowHeader header = {(uint16_t)key.size, (uint16_t)value.size, value.data == NULL};
    buffer_append(context, &header, sizeof header);
    buffer_append(context, key.data, key.size);
    buffer_append(context, value.data, value.size);
}

Snapshot snapshot_whole(const SaveSummary *summary, const Ledger *ledger, Bytes thumbnail) {
    Snapshot snapshot = {.summary = *summary, .whole = true};
    ledger_export(ledger, add_row, &snapshot.rows);
    buffer_append(&snapshot.thumbnail, thumbnail.data, thumbnail.size);
    return snapshot;
}

Snapshot snapshot_changes(const SaveSummary *summary, Ledger *ledger, Bytes thumbnail,
                          uint64_t base) {
    Snapshot snapshot = {.summary = *summary, .base = base};
    ledger_take_changes(ledger, add_row, &snapshot.rows);
    buffer_append(&snapshot.thumbnail, thumbnail.data, thumbnail.size);
    return snapshot;
}

void snapshot_free(Snapshot *snapshot) {
    buffer_free(&snapshot->rows);
    buffer_free(&snapshot->thumbnail);
}

static bool write_rows(const Buffer *rows, Database *database) {
    for (size_t at = 0; at < rows->size;) {
        RowHeader header;
        memcpy(&header, rows->data + at, sizeof header);
        Bytes key = {rows->data + at + sizeof header, header.key_size};
        Bytes value = {header.erased ? NULL : key.data + key.size, header.value_size};
        if (!database_put_row(database, key, value)) {
            return false;
        }
        at += sizeof header + key.size + value.size;
    }
    return true;
}

static bool write_tables(const Snapshot *snapshot, Database *database) {
    Buffer summary = {0};
    summary_encode(&snapshot->summary, &summary);
    bool written = database_set(database, TABLE_SUMMARY, buffer_bytes(&summary)) &&
                   write_rows(&snapshot->rows, database) &&
                   (snapshot->thumbnail.size == 0 ||
                    database_set(database, TABLE_THUMBNAIL, buffer_bytes(&snapshot->thumbnail)));
    buffer_free(&summary);
    return written;
}

/* A commit can land and still report a failure, so the file may hold these changes already. */
static bool holds_base(const Snapshot *snapshot, Database *database) {
    SaveSummary stored;
    return inspect_open_summary(database, &stored) &&
           ((stored.lineage == snapshot->summary.lineage &&
             stored.checkpoint == snapshot->summary.checkpoint &&
             (stored.digest == snapshot->base || stored.digest == snapshot->summary.digest)) ||
            database_damaged(database, "something else has written to it"));
}

SaveHealth snapshot_write(const Snapshot *snapshot, const char *path, Error *error) {
    Database database;
    if (snapshot->whole) {
        if (database_create(&database, path, error) && write_tables(snapshot, &database)) {
            database_publish(&database);
        }
    } else if (database_open_to_write(&database, path, error) && holds_base(snapshot, &database) &&
               write_tables(snapshot, &database)) {
        database_commit(&database);
    }
    return database_close(&database);
}

bool snapshot_write_save(const Save *save, const char *path, Error *error) {
    SaveSummary summary = save->summary;
    summary.digest = ledger_digest(save->sim->ledger);
    Snapshot snapshot = snapshot_whole(&summary, save->sim->ledger, buffer_bytes(&save->thumbnail));
    bool written = snapshot_write(&snapshot, path, error) == SAVE_SOUND;
    snapshot_free(&snapshot);
    return written;
}
