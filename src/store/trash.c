#include "store/trash.h"

#include <string.h>

#include "base/memory.h"
#include "store/database.h"
#include "store/files.h"
#include "store/inspect.h"
#include "store/keep.h"

static const int64_t KEPT_FOR = NANOSECONDS_PER_SECOND * 60 * 60 * 24 * TRASH_DAYS;

/* One save, among the others of its seed. */
typedef struct {
    char folder[PATH_BYTES];
    SaveEntry entry;
    SaveList list;
} Family;

static bool family_read(Family *family, const char *path, Error *error) {
    *family = (Family){.entry.deleted = os_path_ends(path, DELETED_SUFFIX)};
    Error unsound; /* any file can be deleted */
    os_path_folder(family->folder, path);
    os_path_append(family->entry.path, path, "");
    saves_examine(&family->entry, &unsound);
    return !saves_is_known(&family->entry) ||
           saves_list_seed(family->folder, family->entry.summary.seed, &family->list, error);
}

static bool is_relative(const SaveEntry *entry, const SaveEntry *other) {
    return saves_is_known(other) && other->summary.lineage == entry->summary.lineage &&
           strcmp(os_path_name(other->path), os_path_name(entry->path)) != 0;
}

bool trash_went_with(const SaveEntry *world, const SaveEntry *other) {
    return world->deleted && !world->summary.checkpoint && is_relative(world, other) &&
           os_path_ends(other->path, DELETED_ALONG_SUFFIX);
}

/* Whether the family's own is a world, and the only one of its lineage. */
static bool is_last_world(const Family *family, bool counting_deleted) {
    bool last = !family->entry.summary.checkpoint;
    for (size_t i = 0; i < family->list.count; i++) {
        const SaveEntry *other = &family->list.entries[i];
        last = last && !(is_relative(&family->entry, other) && !other->summary.checkpoint &&
                         (counting_deleted || !other->deleted));
    }
    return last;
}

/* The backup stays where it is. A save that was deleted under this name before moves over. */
static bool set_aside(const char *folder, const SaveEntry *entry, const char *suffix,
                      Error *error) {
    char deleted[PATH_BYTES];
    char other[PATH_BYTES];
    os_path_append(deleted, entry->path, suffix);
    files_new_path(other, folder, &entry->summary);
    os_path_append(other, other, suffix);
    Lock *lock = files_lock(entry->path, error);
    bool moved = lock && database_settle(entry->path, error) &&
                 (os_path_kind(deleted) == PATH_MISSING || os_rename(deleted, other, error)) &&
                 os_rename(entry->path, deleted, error);
    os_unlock(lock);
    return moved;
}

bool trash_put(const char *path, Error *error) {
    Family family;
    bool done = family_read(&family, path, error) &&
                set_aside(family.folder, &family.entry, DELETED_SUFFIX, error);
    const SaveList *list = &family.list;
    bool last_world = is_last_world(&family, false);
    for (size_t i = 0; done && last_world && i < list->count; i++) {
        const SaveEntry *other = &list->entries[i];
        if (is_relative(&family.entry, other) && !other->deleted && !other->stray) {
            done = set_aside(family.folder, other, DELETED_ALONG_SUFFIX, error);
        }
    }
    Error ignored; /* they go the next time */
    trash_purge(family.folder, os_wall_time(), &ignored);
    saves_list_free(&family.list);
    return done;
}

static bool bring_back(const char *folder, const SaveEntry *entry, char path[PATH_BYTES],
                       Error *error) {
    files_undeleted_path(path, entry->path);
    if (os_path_kind(path) != PATH_MISSING || files_in_use(path)) {
        files_new_path(path, folder, &entry->summary);
    }
    return database_settle(path, error) && os_rename(entry->path, path, error);
}

bool trash_restore(const char *deleted, char path[PATH_BYTES], Error *error) {
    Family family;
    bool done = family_read(&family, deleted, error);
    for (size_t i = 0; done && i < family.list.count; i++) {
        const SaveEntry *other = &family.list.entries[i];
        done =
            !trash_went_with(&family.entry, other) || bring_back(family.folder, other, path, error);
    }
    done = done && bring_back(family.folder, &family.entry, path, error);
    saves_list_free(&family.list);
    return done;
}

/* A backup that holds anything more is left, and is listed as a stray. */
static bool erase_file(const SaveEntry *entry, Error *error) {
    char path[PATH_BYTES];
    char backup[PATH_BYTES];
    SaveSummary held;
    files_undeleted_path(path, entry->path);
    files_backup_path(backup, entry->path);
    SaveHealth health = inspect_summary(backup, &held, error);
    if (os_path_kind(path) == PATH_MISSING &&
        (health == SAVE_DAMAGED ||
         (health == SAVE_SOUND && summary_covers(&entry->summary, &held)))) {
        os_remove(backup);
    }
    return os_remove(entry->path) || error_set(error, "Cannot remove %s", entry->path);
}

/* What remains of the lineage keeps its own past, and any state that is not the erased one's. */
static void erase_history(const Family *family) {
    SaveList history;
    saves_list_history(family->folder, &family->entry.summary, &history);
    for (size_t i = 0; i < history.count; i++) {
        const SaveSummary *state = &history.entries[i].summary;
        bool wanted = false;
        for (size_t j = 0; j < family->list.count && !wanted; j++) {
            const SaveEntry *other = &family->list.entries[j];
            wanted = is_relative(&family->entry, other) &&
                     os_path_kind(other->path) != PATH_MISSING &&
                     (summary_covers(&other->summary, state) ||
                      !summary_covers(&family->entry.summary, state));
        }
        if (!wanted) {
            os_remove(history.entries[i].path);
        }
    }
    char folder[PATH_BYTES];
    files_history_path(folder, family->folder, &family->entry.summary);
    os_remove(folder); /* if that has emptied it */
    saves_list_free(&history);
}

bool trash_erase(const char *deleted, Error *error) {
    Family family;
    bool done = family_read(&family, deleted, error) &&
                (family.entry.deleted || error_set(error, "%s has not been deleted", deleted));
    bool last_world = is_last_world(&family, true);
    for (size_t i = 0; done && last_world && i < family.list.count; i++) {
        const SaveEntry *other = &family.list.entries[i];
        done = !trash_went_with(&family.entry, other) || erase_file(other, error);
    }
    if (done && saves_is_known(&family.entry)) {
        erase_history(&family);
        keep_sweep(family.folder, &family.entry.summary);
    }
    done = done && erase_file(&family.entry, error);
    saves_list_free(&family.list);
    return done;
}

typedef struct {
    struct Deletion {
        char path[PATH_BYTES];
        int64_t time;
    } * files;
    size_t count, capacity;
} Deletions;

static void add_deletion(void *context, const char *path) {
    Deletions *all = context;
    if (files_is_save(path) && os_path_ends(path, DELETED_SUFFIX)) {
        all->files = memory_reserve(all->files, &all->capacity, all->count + 1, sizeof *all->files);
        os_path_append(all->files[all->count].path, path, "");
        all->files[all->count++].time = os_file_wall_time(path);
    }
}

static int latest_first(const void *left, const void *right) {
    return SIGN(((const struct Deletion *)right)->time - ((const struct Deletion *)left)->time);
}

bool trash_purge(const char *folder, int64_t now, Error *error) {
    Deletions all = {0};
    bool done = os_list_folder(folder, add_deletion, &all, error);
    if (all.count > TRASH_ALWAYS_KEPT) {
        qsort(all.files, all.count, sizeof *all.files, latest_first);
    }
    for (size_t i = TRASH_ALWAYS_KEPT; done && i < all.count; i++) {
        done = all.files[i].time > now - KEPT_FOR ||
               os_path_kind(all.files[i].path) == PATH_MISSING ||
               trash_erase(all.files[i].path, error);
    }
    free(all.files);
    return done;
}
