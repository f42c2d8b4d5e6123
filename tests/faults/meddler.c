#include "faults/meddler.h"

#include <stdlib.h>
#include <string.h>

#include "faults/clock.h"
#include "screens/library/shelf.h"
#include "store/entry.h"
#include "store/files.h"

enum { PIN_ROW = 500, WORLDS_MAX = 64 };

void meddler_play(Meddler *meddler, Session *session) {
    if (meddler->stretches < STRETCHES_MAX) {
        session_step(session,
                     (Command){COMMAND_PIN, .tile = {meddler->stretches++, PIN_ROW}, .text = "x"});
        saving_play(session, random_between(&meddler->random, 0, 20));
    }
}

Stretches meddler_stretches(const Sim *sim) {
    Stretches stretches = 0;
    for (int bit = 0; bit < STRETCHES_MAX; bit++) {
        Place pin = {OUTDOORS, {bit, PIN_ROW}};
        stretches |= (Stretches)ledger_get(sim->ledger, ROW_PIN, pin, NULL) << bit;
    }
    return stretches;
}

/* Files have random names, so they are drawn in the order of what they hold. */
typedef struct {
    struct Target {
        char path[PATH_BYTES];
        uint64_t order;
    } targets[WORLDS_MAX];
    size_t count;
} Targets;

static void add_target(void *context, const char *path) {
    Targets *all = context;
    Save save = {0};
    Buffer file = {0}; /* a sync tool does not wait for SQLite's locks */
    Error ignored;
    if (all->count < WORLDS_MAX && os_path_ends(path, SAVE_SUFFIX) &&
        os_read_file(path, SAVE_BYTES_MAX, &file, &ignored) &&
        save_read_bytes(buffer_bytes(&file), &save, &ignored)) {
        os_path_append(all->targets[all->count].path, path, "");
        all->targets[all->count++].order =
            bytes_hash(text_bytes(save.summary.name), meddler_stretches(save.sim));
    }
    save_free(&save);
    buffer_free(&file);
}

static int compare_targets(const void *left, const void *right) {
    uint64_t a = ((const struct Target *)left)->order;
    uint64_t b = ((const struct Target *)right)->order;
    return (a > b) - (a < b);
}

/* Half the time it is the world that is open, if one is. */
static bool choose_target(Meddler *meddler, char path[PATH_BYTES]) {
    static Targets all;
    Error error;
    all.count = 0;
    assert_succeeds(os_list_folder(meddler->folder, add_target, &all, &error));
    if (all.count == 0) {
        return false;
    }
    qsort(all.targets, all.count, sizeof all.targets[0], compare_targets);
    size_t chosen = random_below(&meddler->random, (uint32_t)all.count);
    bool open_one = random_below(&meddler->random, 2);
    for (size_t i = 0; open_one && i < all.count; i++) {
        chosen = files_in_use(all.targets[i].path) ? i : chosen;
    }
    os_path_append(path, all.targets[chosen].path, "");
    return true;
}

static void copy_path(const Meddler *meddler, int number, char path[PATH_BYTES]) {
    text_format(path, PATH_BYTES, "%s/copy-%d.world", meddler->elsewhere, number);
}

/* Left alone it grows old. Played on elsewhere it is newer, or diverged if this one is played too.
 */
static void take_copy(Meddler *meddler, const char *path, bool play) {
    char copy[PATH_BYTES];
    if (meddler->copies < COPIES_MAX) {
        copy_path(meddler, meddler->copies++, copy);
        saving_copy(path, copy);
        Save save;
        Error error;
        if (save_read(copy, &save, &error) && play) {
            Session *session = session_unsaved(save.sim);
            meddler_play(meddler, session);
            assert_succeeds(save_write(copy, save.sim, &save, &error));
            save.sim = NULL;
            session_destroy(session);
        }
        save_free(&save);
    }
}

static void put_back(Meddler *meddler, const char *path, const char *backup) {
    if (meddler->copies > 0) {
        char copy[PATH_BYTES];
        copy_path(meddler, random_between(&meddler->random, 0, meddler->copies - 1), copy);
        uint32_t which = 1 + random_below(&meddler->random, 3);
        if (which & 1) {
            saving_copy(copy, path);
        }
        if (which & 2) {
            saving_copy(copy, backup);
        }
    }
}

void meddler_meddle(Meddler *meddler) {
    char path[PATH_BYTES];
    char other[PATH_BYTES];
    if (!choose_target(meddler, path)) {
        return;
    }
    files_backup_path(other, path);
    uint32_t draw = random_below(&meddler->random, 20);
    if (draw < 5) {
        take_copy(meddler, path, draw < 3);
    }
    if (draw == 0 || (draw >= 5 && draw < 12)) {
        put_back(meddler, path, other);
    } else if (draw == 12 || draw == 13) {
        os_remove(path);
        os_remove(draw == 12 ? path : other);
    } else if (draw == 14) {
        os_remove(other);
    } else if (draw == 15) {
        files_histories_path(other, meddler->folder);
        saving_remove_tree(random_below(&meddler->random, 2) ? other : meddler->folder);
    } else if (draw == 16 || draw == 17) {
        text_format(other, sizeof other, "%s (conflicted copy %u)%s", path,
                    random_below(&meddler->random, 1000), draw == 16 ? SAVE_SUFFIX : "");
        saving_copy(path, other);
    } else if (draw >= 18) {
        clock_shift(random_between(&meddler->random, -400, 100) * INT64_C(86400));
    }
}

static void add_state(States *states, Save *save) {
    if (save->sim) {
        assert_true(states->count < STATES_MAX);
        states->states[states->count++] = meddler_stretches(save->sim);
    }
    save_free(save);
}

static void add_file(void *states, const char *path) {
    Save save = {0};
    Error ignored;
    if (os_path_kind(path) == PATH_FOLDER) {
        os_list_folder(path, add_file, states, &ignored);
    } else if (!os_path_ends(path, LOCK_SUFFIX) && !os_path_ends(path, ".part")) {
        save_read(path, &save, &ignored);
    }
    add_state(states, &save);
}

States meddler_states_on_disk(const Meddler *meddler) {
    States states = {0};
    add_file(&states, meddler->folder);
    return states;
}

static void add_row(States *states, const ShelfRow *row) {
    Save save;
    Error ignored;
    if (!save_read(row->entry->path, &save, &ignored)) {
        entry_read_fallback(row->entry->path, &save, &ignored);
    }
    add_state(states, &save);
}

States meddler_states_in_library(const Meddler *meddler) {
    States states = {0};
    Shelf shelf = {0};
    Error error;
    assert_succeeds(shelf_read(&shelf, meddler->folder, &error));
    for (size_t i = 0; i < shelf.saves.count; i++) {
        const SaveEntry *entry = &shelf.saves.entries[i];
        shelf.deleted = entry->deleted;
        os_path_append(shelf.unfolded, entry->path, "");
        shelf_arrange(&shelf, meddler->folder);
        for (size_t row = 0; row < shelf.count; row++) {
            if (shelf.rows[row].world == entry) {
                add_row(&states, &shelf.rows[row]);
            }
        }
    }
    shelf_free(&shelf);
    return states;
}

bool states_cover(const States *states, Stretches state) {
    for (size_t i = 0; i < states->count; i++) {
        if ((states->states[i] & state) == state) {
            return true;
        }
    }
    return false;
}
