#include "screens/library/shelf.h"

#include <string.h>

#include "base/memory.h"
#include "store/trash.h"

bool shelf_read(Shelf *shelf, const char *folder, Error *error) {
    shelf->count = 0;
    saves_list_free(&shelf->saves);
    return saves_list(folder, &shelf->saves, error);
}

void shelf_free(Shelf *shelf) {
    saves_list_free(&shelf->saves);
    saves_list_free(&shelf->history);
    free(shelf->rows);
}

static void add_row(Shelf *shelf, ShelfRow row) {
    shelf->rows = memory_reserve(shelf->rows, &shelf->capacity, shelf->count + 1, sizeof row);
    shelf->rows[shelf->count++] = row;
}

/* The entries that are on show, with each lineage together: its worlds in the order of play, then
 * its checkpoints, the furthest on first. */
typedef struct {
    SaveEntry **entries;
    size_t count;
} Index;

static int compare_kin(const void *left, const void *right) {
    const SaveEntry *a = *(SaveEntry *const *)left;
    const SaveEntry *b = *(SaveEntry *const *)right;
    if (a->summary.lineage != b->summary.lineage) {
        return a->summary.lineage < b->summary.lineage ? -1 : 1;
    }
    if (a->summary.checkpoint != b->summary.checkpoint) {
        return a->summary.checkpoint ? 1 : -1;
    }
    if (a->summary.checkpoint && a->summary.ticks != b->summary.ticks) {
        return a->summary.ticks > b->summary.ticks ? -1 : 1;
    }
    return SIGN(a - b);
}

static Index index_kin(const Shelf *shelf) {
    Index index = {memory_zeroed(shelf->saves.count, sizeof(SaveEntry *)), 0};
    for (size_t i = 0; i < shelf->saves.count; i++) {
        SaveEntry *entry = &shelf->saves.entries[i];
        if (entry->deleted == shelf->deleted && saves_is_known(entry)) {
            index.entries[index.count++] = entry;
        }
    }
    qsort((void *)index.entries, index.count, sizeof(SaveEntry *), compare_kin);
    return index;
}

static size_t first_from(Index index, uint64_t lineage, bool past) {
    size_t low = 0;
    for (size_t high = index.count; low < high;) {
        size_t middle = (low + high) / 2;
        uint64_t found = index.entries[middle]->summary.lineage;
        if (found < lineage || (past && found == lineage)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

/* The part of the index that shares its lineage. */
static Index kin_of(Index index, const SaveEntry *entry) {
    size_t first = first_from(index, entry->summary.lineage, false);
    size_t end = first_from(index, entry->summary.lineage, true);
    return (Index){index.entries + first, saves_is_known(entry) ? end - first : 0};
}

static bool lies_beneath(const SaveEntry *world, const SaveEntry *entry) {
    return entry->summary.checkpoint && !world->summary.checkpoint &&
           (!world->deleted || trash_went_with(world, entry));
}

static bool matches(const Shelf *shelf, const SaveEntry *entry) {
    const SaveSummary *summary = &entry->summary;
    if (summary->checkpoint) {
        return !os_path_ends(summary->name, LEFT_ENDING) &&
               text_contains(summary->name, shelf->search);
    }
    return text_contains(summary->name, shelf->search) ||
           text_contains(summary->seed_typed, shelf->search);
}

/* All but the states that have a row already. */
static void add_history(Shelf *shelf, const char *folder, size_t world_row) {
    const SaveEntry *world = shelf->rows[world_row].entry;
    saves_list_history(folder, &world->summary, &shelf->history);
    for (size_t i = 0; i < shelf->history.count; i++) {
        SaveEntry *state = &shelf->history.entries[i];
        bool shown = false;
        for (size_t row = world_row; row < shelf->count; row++) {
            const SaveEntry *entry = shelf->rows[row].entry;
            shown |= entry->health == SAVE_SOUND && entry->summary.digest == state->summary.digest;
        }
        if (!shown) {
            add_row(shelf, (ShelfRow){SHELF_HISTORY, state, .world = world});
        }
    }
}

/* A search shows a world if it or any of its checkpoints is found, with those that are. */
static void add_world(Shelf *shelf, const char *folder, SaveEntry *world, Index kin) {
    bool searching = shelf->search && *shelf->search;
    bool unfolded = strcmp(world->path, shelf->unfolded) == 0 && kin.count > 0;
    bool twin = kin.count > 1 && !kin.entries[1]->summary.checkpoint;
    size_t row = shelf->count;
    add_row(shelf, (ShelfRow){SHELF_WORLD, world, world, unfolded, twin});
    bool found = !searching || matches(shelf, world);
    bool first = kin.count > 0 && kin.entries[0] == world;
    for (size_t i = 0; (unfolded || (searching && first)) && i < kin.count; i++) {
        SaveEntry *entry = kin.entries[i];
        if (lies_beneath(world, entry) &&
            ((unfolded && found) || (searching && matches(shelf, entry)))) {
            add_row(shelf, (ShelfRow){SHELF_CHECKPOINT, entry, .world = world});
        }
    }
    if (unfolded && found && !world->deleted) {
        add_history(shelf, folder, row);
    }
    if (!found && shelf->count == row + 1) {
        shelf->count = row;
    }
}

void shelf_arrange(Shelf *shelf, const char *folder) {
    Index index = index_kin(shelf);
    shelf->count = 0;
    saves_list_free(&shelf->history);
    for (size_t i = 0; i < shelf->saves.count; i++) {
        SaveEntry *entry = &shelf->saves.entries[i];
        Index kin = kin_of(index, entry);
        if (entry->deleted == shelf->deleted &&
            !(kin.count > 0 && lies_beneath(kin.entries[0], entry))) {
            add_world(shelf, folder, entry, kin);
        }
    }
    free((void *)index.entries);
}

int shelf_find(const Shelf *shelf, const char *path) {
    for (size_t row = 0; row < shelf->count; row++) {
        if (strcmp(shelf->rows[row].entry->path, path) == 0) {
            return (int)row;
        }
    }
    return -1;
}

bool shelf_row_is_left(const ShelfRow *row) {
    return row->kind == SHELF_CHECKPOINT && os_path_ends(row->entry->summary.name, LEFT_ENDING);
}
