#include "store/snapshot.h"

#include <string.h>

#include "store/database.h"

/* Followed in `rows` by the key and the value. It never leaves memory. */
typedef struct {
    uint32_t value_size;
    uint16_t key_size, erased;
} RowHeader;

static void add_row(void *context, Bytes key, Bytes value) {
    RowHeader header = {(uint32_t)value.size, (uint16_t)key.size, value.data == NULL};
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
    ledger_take_changes(ledger, WATCHER_SAVE, add_row, &snapshot.rows);
    buffer_append(&snapshot.thumbnail, thumbnail.data, thumbnail.size);
    return snapshot;
}

void snapshot_free(Snapshot *snapshot) {
    buffer_free(&snapshot->rows);
    buffer_free(&snapshot->thumbnail);
}

/* Takes one from the front of the packed rows; false if there are none. */
static bool take_row(Bytes *rows, Bytes *key, Bytes *value) {
    if (rows->size == 0) {
        return false;
    }
    RowHeader header;
    memcpy(&header, rows->data, sizeof header);
    *key = (Bytes){rows->data + sizeof header, header.key_size};
    *value = (Bytes){header.erased ? NULL : key->data + key->size, header.value_size};
    size_t size = sizeof header + key->size + value->size;
    *rows = (Bytes){rows->data + size, rows->size - size};
    return true;
}

bool snapshot_changes_fit(const Snapshot *snapshot, const Sim *sim) {
    Ledger *changes = ledger_create();
    Error ignored;
    size_t count = 0;
    for (RowKind kind = 0; kind < ROW_KIND_COUNT; kind++) {
        count += ledger_count(sim->ledger, kind);
    }
    bool fit = count <= SAVE_ROWS_MAX;
    Bytes key;
    Bytes value;
    for (Bytes rows = buffer_bytes(&snapshot->rows); fit && take_row(&rows, &key, &value);) {
        fit = !value.data || ledger_import(changes, key, value, &ignored);
    }
    fit = fit && sim_would_restore(sim, changes);
    ledger_destroy(changes);
    return fit;
}

static bool write_tables(const Snapshot *snapshot, Database *database) {
    Buffer summary = {0};
    Buffer ancestry = {0};
    summary_encode(&snapshot->summary, &summary);
    ancestry_encode(&snapshot->summary.ancestry, snapshot->summary.digest, &ancestry);
    bool written = database_set_format(database, snapshot->summary.format) &&
                   database_set(database, PART_SUMMARY, buffer_bytes(&summary)) &&
                   database_set(database, PART_ANCESTRY, buffer_bytes(&ancestry)) &&
                   (snapshot->thumbnail.size == 0 ||
                    database_set(database, PART_THUMBNAIL, buffer_bytes(&snapshot->thumbnail)));
    Bytes key;
    Bytes value;
    for (Bytes rows = buffer_bytes(&snapshot->rows); written && take_row(&rows, &key, &value);) {
        written = database_put_row(database, key, value);
    }
    buffer_free(&summary);
    buffer_free(&ancestry);
    return written;
}

/* A commit can land and still report a failure, so the file may hold these changes already. */
static bool holds_base(const Snapshot *snapshot, Database *database) {
    SaveSummary stored;
    return database_get_summary(database, &stored) &&
           ((stored.lineage == snapshot->summary.lineage &&
             stored.checkpoint == snapshot->summary.checkpoint &&
             (stored.digest == snapshot->base || stored.digest == snapshot->summary.digest)) ||
            database_damaged(database, "something else has written to it"));
}

static bool reads_back(Bytes file, Error *error) {
    Save save;
    bool sound = save_read_bytes(file, &save, error);
    save_free(&save);
    return sound || error_set(error, "This state would not open again, so the last one is kept. %s",
                              error->message);
}

static SaveHealth write_whole(const Snapshot *snapshot, const char *path, Error *error) {
    Database database;
    Buffer file = {0};
    if (database_create(&database, path, error) && write_tables(snapshot, &database)) {
        database_serialise(&database, &file);
    }
    SaveHealth health = database_close(&database);
    if (health == SAVE_SOUND && !reads_back(buffer_bytes(&file), error)) {
        health = SAVE_DAMAGED;
    }
    if (health == SAVE_SOUND && !(save_path_fits(path, error) && database_settle(path, error) &&
                                  os_write_file(path, buffer_bytes(&file), error))) {
        health = SAVE_UNREADABLE;
    }
    buffer_free(&file);
    return health;
}

SaveHealth snapshot_write(const Snapshot *snapshot, const char *path, Error *error) {
    if (snapshot->whole) {
        return write_whole(snapshot, path, error);
    }
    if (!database_settle(path, error)) {
        return SAVE_UNREADABLE;
    }
    Database database;
    if (database_open_to_write(&database, path, error) && holds_base(snapshot, &database) &&
        write_tables(snapshot, &database)) {
        database_commit(&database);
    }
    return database_close(&database);
}

bool snapshot_write_save(const Save *save, const char *path, Error *error) {
    Snapshot snapshot =
        snapshot_whole(&save->summary, save->sim->ledger, buffer_bytes(&save->thumbnail));
    bool written = snapshot_write(&snapshot, path, error) == SAVE_SOUND;
    snapshot_free(&snapshot);
    return written;
}
