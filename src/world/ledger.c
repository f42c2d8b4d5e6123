#include "world/ledger.h"

#include <string.h>

#include "base/memory.h"
#include "base/random.h"

typedef struct {
    Place key;
    uint8_t *value;
    uint64_t hash; /* of the stored key and value */
    uint32_t size;
    bool changed[WATCHER_COUNT];
} Entry;

typedef struct {
    uint32_t hash;     /* of the key, so that probing need not read the entries */
    uint32_t position; /* of the entry, plus one; 0 in an empty slot */
} Slot;

/* Entries packed in an array, and an open-addressed index of them. */
typedef struct {
    Entry *entries;
    size_t count, capacity;
    Slot *index;
    size_t mask;
} Table;

typedef struct {
    RowKind kind;
    Place key;
} Change;

typedef struct {
    bool watched;
    Change *list;
    size_t count, capacity;
} Changes;

struct Ledger {
    Table tables[ROW_KIND_COUNT];
    Changes changes[WATCHER_COUNT];
    uint64_t digest; /* the sum of the entries' hashes */
};

static Bytes key_write(uint8_t out[ROW_KEY_BYTES_MAX], RowKind kind, Place key) {
    size_t size = varint_write(out, kind);
    size += varint_write(out + size, level_number(key.level));
    if (key.level.kind != LEVEL_OUTDOORS) {
        size += varint_write(out + size, key.level.entrance.x);
        size += varint_write(out + size, key.level.entrance.y);
    }
    size += varint_write(out + size, key.tile.x);
    size += varint_write(out + size, key.tile.y);
    return (Bytes){out, size};
}

static bool point_read(Bytes *bytes, TilePoint *point) {
    return varint_read(bytes, &point->x) && varint_read(bytes, &point->y) && tile_in_world(*point);
}

static bool key_read(Bytes bytes, RowKind *kind, Place *key) {
    int64_t number = 0;
    int64_t level = 0;
    if (!varint_read(&bytes, &number) || number < 0 || number >= ROW_KIND_COUNT ||
        !varint_read(&bytes, &level) || level < 0 || level > LEVEL_NUMBER_MAX) {
        return false;
    }
    *kind = (RowKind)number;
    *key = (Place){.level = level_numbered(level, (TilePoint){0, 0})};
    return (level == 0 || point_read(&bytes, &key->level.entrance)) &&
           point_read(&bytes, &key->tile) && bytes.size == 0;
}

static uint32_t key_hash(Place key) {
    Level level = key.level;
    uint64_t beneath = level.kind == LEVEL_OUTDOORS
                           ? 0
                           : hash_point((uint64_t)level.floor, level.entrance.x, level.entrance.y);
    return (uint32_t)hash_point(beneath, key.tile.x, key.tile.y);
}

/* The slot that holds the key, or the empty one where it would go. */
static Slot *find_slot(const Table *table, Place key) {
    uint32_t hash = key_hash(key);
    for (size_t at = hash & table->mask;; at = (at + 1) & table->mask) {
        Slot *slot = &table->index[at];
        if (!slot->position ||
            (slot->hash == hash && place_equal(table->entries[slot->position - 1].key, key))) {
            return slot;
        }
    }
}

static Entry *find_entry(const Table *table, Place key) {
    uint32_t position = find_slot(table, key)->position;
    return position ? &table->entries[position - 1] : NULL;
}

static void file_slot(Table *table, Slot slot) {
    size_t at = slot.hash & table->mask;
    while (table->index[at].position) {
        at = (at + 1) & table->mask;
    }
    table->index[at] = slot;
}

static void resize_index(Table *table, size_t slots) {
    Table old = *table;
    table->index = memory_zeroed(slots, sizeof *table->index);
    table->mask = slots - 1;
    for (size_t at = 0; old.index && at <= old.mask; at++) {
        if (old.index[at].position) {
            file_slot(table, old.index[at]);
        }
    }
    free(old.index);
}

static Entry *add_entry(Table *table, Place key) {
    if (table->count * 4 > table->mask * 3) {
        resize_index(table, (table->mask + 1) * 2);
    }
    table->entries =
        memory_reserve(table->entries, &table->capacity, table->count + 1, sizeof *table->entries);
    table->entries[table->count] = (Entry){.key = key};
    file_slot(table, (Slot){key_hash(key), (uint32_t)table->count + 1});
    return &table->entries[table->count++];
}

static void remove_entry(Table *table, Entry *entry) {
    Slot *slot = find_slot(table, entry->key);
    uint32_t position = slot->position;
    slot->position = 0;
    /* Whatever had probed past the freed slot must be filed again. */
    for (size_t at = (size_t)(slot - table->index + 1) & table->mask; table->index[at].position;
         at = (at + 1) & table->mask) {
        Slot displaced = table->index[at];
        table->index[at].position = 0;
        file_slot(table, displaced);
    }
    free(entry->value);
    if (position != table->count--) {
        *entry = table->entries[table->count];
        find_slot(table, entry->key)->position = position;
    }
}

static Bytes entry_value(const Entry *entry) {
    return (Bytes){entry->value, entry->size};
}

static void set_value(Ledger *ledger, RowKind kind, Entry *entry, Bytes value) {
    uint8_t *copy = memory_zeroed(value.size + 1, 1);
    if (value.size > 0) {
        memcpy(copy, value.data, value.size);
    }
    free(entry->value);
    entry->value = copy;
    entry->size = (uint32_t)value.size;

    if (kind != ROW_SPELLING) {
        uint8_t key[ROW_KEY_BYTES_MAX];
        ledger->digest -= entry->hash;
        entry->hash =
            bytes_hash(entry_value(entry), bytes_hash(key_write(key, kind, entry->key), 0));
        ledger->digest += entry->hash;
    }
}

static void note_change(Ledger *ledger, RowKind kind, Entry *entry) {
    for (Watcher watcher = 0; watcher < WATCHER_COUNT; watcher++) {
        Changes *changes = &ledger->changes[watcher];
        if (changes->watched && !entry->changed[watcher]) {
            entry->changed[watcher] = true;
            changes->list = memory_reserve(changes->list, &changes->capacity, changes->count + 1,
                                           sizeof(Change));
            changes->list[changes->count++] = (Change){kind, entry->key};
        }
    }
}

Ledger *ledger_create(void) {
    Ledger *ledger = memory_zeroed(1, sizeof *ledger);
    for (size_t kind = 0; kind < ROW_KIND_COUNT; kind++) {
        resize_index(&ledger->tables[kind], 16);
    }
    ledger->changes[WATCHER_SAVE].watched = true;
    return ledger;
}

void ledger_destroy(Ledger *ledger) {
    if (!ledger) {
        return;
    }
    for (size_t kind = 0; kind < ROW_KIND_COUNT; kind++) {
        Table *table = &ledger->tables[kind];
        for (size_t i = 0; i < table->count; i++) {
            free(table->entries[i].value);
        }
        free(table->entries);
        free(table->index);
    }
    for (Watcher watcher = 0; watcher < WATCHER_COUNT; watcher++) {
        free(ledger->changes[watcher].list);
    }
    free(ledger);
}

bool ledger_get(const Ledger *ledger, RowKind kind, Place key, Bytes *value) {
    const Entry *entry = find_entry(&ledger->tables[kind], key);
    if (entry && value) {
        *value = entry_value(entry);
    }
    return entry != NULL;
}

const char *ledger_text(const Ledger *ledger, RowKind kind, Place key) {
    Bytes value = {0};
    ledger_get(ledger, kind, key, &value);
    return (const char *)value.data;
}

void ledger_put(Ledger *ledger, RowKind kind, Place key, Bytes value) {
    Entry *entry = find_entry(&ledger->tables[kind], key);
    if (!entry) {
        entry = add_entry(&ledger->tables[kind], key);
    } else if (entry->size == value.size &&
               (value.size == 0 || memcmp(entry->value, value.data, value.size) == 0)) {
        return;
    }
    set_value(ledger, kind, entry, value);
    note_change(ledger, kind, entry);
}

void ledger_erase(Ledger *ledger, RowKind kind, Place key) {
    Entry *entry = find_entry(&ledger->tables[kind], key);
    if (entry) {
        note_change(ledger, kind, entry);
        ledger->digest -= entry->hash;
        remove_entry(&ledger->tables[kind], entry);
    }
}

size_t ledger_count(const Ledger *ledger, RowKind kind) {
    return ledger->tables[kind].count;
}

Row ledger_row(const Ledger *ledger, RowKind kind, size_t index) {
    const Entry *entry = &ledger->tables[kind].entries[index];
    return (Row){entry->key, entry_value(entry)};
}

uint64_t ledger_digest(const Ledger *ledger) {
    return ledger->digest;
}

void ledger_export(const Ledger *ledger, StoredRowVisitor *visit, void *context) {
    uint8_t key[ROW_KEY_BYTES_MAX];
    for (RowKind kind = 0; kind < ROW_KIND_COUNT; kind++) {
        for (size_t i = 0; i < ledger_count(ledger, kind); i++) {
            Row row = ledger_row(ledger, kind, i);
            visit(context, key_write(key, kind, row.key), row.value);
        }
    }
}

void ledger_watch(Ledger *ledger, Watcher watcher, bool watching) {
    ledger_take_changes(ledger, watcher, NULL, NULL);
    ledger->changes[watcher].watched = watching;
}

void ledger_take_changes(Ledger *ledger, Watcher watcher, StoredRowVisitor *visit, void *context) {
    uint8_t key[ROW_KEY_BYTES_MAX];
    Changes *changes = &ledger->changes[watcher];
    for (const Change *change = changes->list; changes->count > 0; change++, changes->count--) {
        Entry *entry = find_entry(&ledger->tables[change->kind], change->key);
        if (visit && (!entry || entry->changed[watcher])) {
            visit(context, key_write(key, change->kind, change->key),
                  entry ? entry_value(entry) : (Bytes){0});
        }
        if (entry) {
            entry->changed[watcher] = false;
        }
    }
}

static bool check_stored(Bytes key, Bytes value, RowKind *kind, Place *place, Error *error) {
    if (!key_read(key, kind, place)) {
        return error_set(error, "a row has a key that makes no sense");
    }
    return value.size <= ROW_VALUE_BYTES_MAX ||
           error_set(error, "a row is longer than %d bytes", ROW_VALUE_BYTES_MAX);
}

bool ledger_import(Ledger *ledger, Bytes key, Bytes value, Error *error) {
    RowKind kind = ROW_STATE;
    Place place = {0};
    if (!check_stored(key, value, &kind, &place, error)) {
        return false;
    }
    if (ledger_get(ledger, kind, place, NULL)) {
        return error_set(error, "a row is there twice");
    }
    set_value(ledger, kind, add_entry(&ledger->tables[kind], place), value);
    return true;
}

bool ledger_replace(Ledger *ledger, Bytes key, Bytes value, Error *error) {
    RowKind kind = ROW_STATE;
    Place place = {0};
    if (!check_stored(key, value, &kind, &place, error)) {
        return false;
    }
    if (value.data) {
        ledger_put(ledger, kind, place, value);
    } else {
        ledger_erase(ledger, kind, place);
    }
    return true;
}

Bytes ledger_stored(const Ledger *ledger, Bytes key) {
    RowKind kind = ROW_STATE;
    Place place = {0};
    Bytes value = {0};
    if (key_read(key, &kind, &place)) {
        ledger_get(ledger, kind, place, &value);
    }
    return value;
}

Ledger *ledger_copy(const Ledger *ledger) {
    Ledger *copy = ledger_create();
    for (RowKind kind = 0; kind < ROW_KIND_COUNT; kind++) {
        for (size_t i = 0; i < ledger_count(ledger, kind); i++) {
            Row row = ledger_row(ledger, kind, i);
            set_value(copy, kind, add_entry(&copy->tables[kind], row.key), row.value);
        }
    }
    return copy;
}
