#include "store/keep.h"

#include <inttypes.h>
#include <string.h>

#include "store/database.h"
#include "store/files.h"
#include "store/saves.h"
#include "store/snapshot.h"

/* Named by its contents, so that no other is replaced and trying again adds no more. */
static bool keep_bytes(const char *path, const char *word, const char *suffix,
                       char copy[PATH_BYTES], Error *error) {
    Buffer contents = {0};
    bool kept = os_read_file(path, SAVE_BYTES_MAX, &contents, error);
    if (kept) {
        char ending[64];
        snprintf(ending, sizeof ending, ".%s-%010" PRIx64 "%s", word,
                 bytes_hash(buffer_bytes(&contents), 0) >> 24, suffix);
        os_path_append(copy, path, ending);
        kept = os_write_file(copy, buffer_bytes(&contents), error);
    }
    buffer_free(&contents);
    return kept;
}

static bool is_other_save(const SaveEntry *entry, const char *path) {
    return entry->health == SAVE_SOUND && !entry->stray && !os_same_file(entry->path, path);
}

/* A listing trusts summaries, which is not enough to destroy anything by. */
static bool is_covered(const SaveList *list, const SaveSummary *summary, const char *path) {
    for (size_t i = 0; i < list->count; i++) {
        SaveEntry *entry = &list->entries[i];
        Error ignored;
        if (is_other_save(entry, path) && summary_covers(&entry->summary, summary) &&
            saves_examine(entry, &ignored)) {
            return true;
        }
    }
    return false;
}

/* What was kept last time from the same history, so that a sync tool which keeps bringing another
 * machine's play makes one copy and not dozens. */
static const SaveEntry *find_forerunner(const SaveList *list, const SaveSummary *summary,
                                        const char *path) {
    for (size_t i = 0; i < list->count; i++) {
        const SaveEntry *entry = &list->entries[i];
        const SaveSummary *old = &entry->summary;
        if (is_other_save(entry, path) && !entry->deleted && !entry->in_use &&
            old->lineage == summary->lineage && old->checkpoint == summary->checkpoint &&
            strcmp(old->name, summary->name) == 0 && summary_covers(summary, old)) {
            return entry;
        }
    }
    return NULL;
}

/* A forerunner's backup is left behind it, and catches up when it is opened. */
static bool add_state(const char *folder, const SaveList *list, Save *save, const char *path,
                      Error *error) {
    const SaveEntry *forerunner = find_forerunner(list, &save->summary, path);
    if (forerunner) {
        return snapshot_write_save(save, forerunner->path, error);
    }
    char new_path[PATH_BYTES];
    if (!save->summary.checkpoint) {
        saves_make_name_unique(list, &save->summary);
    }
    return saves_add(folder, save, new_path, error);
}

static bool keep_state(Succession succession, Save *save, const char *path, Error *error) {
    SaveSummary *summary = &save->summary;
    if (summary_covers(succession.heir, summary)) {
        return true;
    }
    SaveList list;
    bool kept = saves_list_seed(succession.folder, summary->seed, &list, error);
    if (kept && !is_covered(&list, summary, path)) {
        bool left = succession.keep_as == KEEP_AS_CHECKPOINT;
        summary->checkpoint = left;
        if (summary->lineage == succession.heir->lineage) {
            summary_fit_name(summary, summary->name, left ? LEFT_ENDING : " (other copy)");
        }
        kept = add_state(succession.folder, &list, save, path, error);
        if (kept && !left) {
            saves_tell(succession.news,
                       "Another copy of a world turned up in this one's files. Both are kept: "
                       "that one is “%s” in the library",
                       summary->name);
        }
    }
    saves_list_free(&list);
    return kept;
}

bool keep_make_way(Succession succession, const char *path, Error *error) {
    if (os_path_kind(path) == PATH_MISSING) {
        return true;
    }
    Save save = {.health = SAVE_UNREADABLE};
    char copy[PATH_BYTES];
    bool kept = false;
    if (database_settle(path, error) && save_read(path, &save, error)) {
        kept = keep_state(succession, &save, path, error);
    } else if (save.health == SAVE_DAMAGED) {
        kept = keep_bytes(path, "damaged", "", copy, error);
    } else if (save.health == SAVE_NEWER && keep_bytes(path, "newer", SAVE_SUFFIX, copy, error)) {
        saves_tell(succession.news,
                   "A save from a newer version turned up in this world's files. It is kept as %s",
                   os_path_name(copy));
        kept = true;
    }
    save_free(&save);
    return kept;
}

bool keep_replace(const char *folder, const char *path, const Save *save, Buffer *news,
                  Error *error) {
    return keep_make_way((Succession){folder, &save->summary, KEEP_AS_WORLD, news}, path, error) &&
           snapshot_write_save(save, path, error);
}
