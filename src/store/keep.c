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

/* Leaves the sound saves, other than the one at `path`. */
static void leave_others(SaveList *list, const char *path) {
    size_t count = 0;
    for (size_t i = 0; i < list->count; i++) {
        const SaveEntry *entry = &list->entries[i];
        if (entry->health == SAVE_SOUND && !entry->stray && !os_same_file(entry->path, path)) {
            list->entries[count++] = *entry;
        }
    }
    list->count = count;
}

/* One who goes back is promised the very state that they left, beneath its world. */
static bool serves(const SaveEntry *entry, const SaveSummary *summary, KeepAs keep_as) {
    const SaveSummary *own = &entry->summary;
    return (!entry->deleted || keep_as == KEEP_AS_OLD) && summary_covers(own, summary) &&
           (keep_as != KEEP_AS_CHECKPOINT || (own->checkpoint && own->lineage == summary->lineage &&
                                              own->digest == summary->digest));
}

/* A listing trusts summaries, which is not enough to destroy anything by. */
static const SaveEntry *find_cover(const SaveList *list, const SaveSummary *summary,
                                   KeepAs keep_as) {
    const SaveEntry *cover = NULL;
    for (size_t i = 0; i < list->count && !(cover && cover->summary.checkpoint); i++) {
        SaveEntry *entry = &list->entries[i];
        Error ignored;
        if ((!cover || entry->summary.checkpoint) && serves(entry, summary, keep_as) &&
            saves_examine(entry, &ignored)) {
            cover = entry;
        }
    }
    return cover;
}

/* What was kept last time from the same history, so that a sync tool which keeps bringing another
 * machine's play makes one copy and not dozens. */
static const SaveEntry *find_forerunner(const SaveList *list, const SaveSummary *summary) {
    for (size_t i = 0; i < list->count; i++) {
        const SaveEntry *entry = &list->entries[i];
        const SaveSummary *old = &entry->summary;
        if (!entry->deleted && !entry->in_use && old->lineage == summary->lineage &&
            old->checkpoint == summary->checkpoint && strcmp(old->name, summary->name) == 0 &&
            summary_covers(summary, old)) {
            return entry;
        }
    }
    return NULL;
}

/* A forerunner's backup is left behind it, and catches up when it is opened. */
static bool add_state(const char *folder, const SaveList *list, Save *save, Error *error) {
    const SaveEntry *forerunner = find_forerunner(list, &save->summary);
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
    leave_others(&list, path);
    const SaveEntry *cover = find_cover(&list, summary, succession.keep_as);
    bool as_world = succession.keep_as == KEEP_AS_WORLD;
    if (kept && !cover) {
        summary->checkpoint = !as_world;
        if (summary->lineage == succession.heir->lineage) {
            summary_fit_name(summary, summary->name, as_world ? " (other copy)" : LEFT_ENDING);
        }
        kept = add_state(succession.folder, &list, save, error);
    }
    if (kept && as_world && (!cover || !cover->summary.checkpoint)) {
        saves_tell(succession.news,
                   "Two copies of this world have met. Both are kept: the "
                   "other is “%s” in the library",
                   (cover ? &cover->summary : summary)->name);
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

static void sweep_file(void *context, const char *path) {
    const SaveSummary *heir = context;
    Save save = {0};
    Error ignored;
    if (!files_named_for_other_seed(path, heir->seed) && files_is_companion(path) &&
        !files_is_backup_in_use(path) && save_read(path, &save, &ignored) &&
        save.summary.lineage == heir->lineage && summary_covers(heir, &save.summary)) {
        os_remove(path);
    }
    save_free(&save);
}

void keep_sweep(const char *folder, const SaveSummary *heir) {
    Error ignored;
    os_list_folder(folder, sweep_file, (void *)heir, &ignored);
}
