/* The half of saves.h that only looks. */
#include <string.h>

#include "base/memory.h"
#include "store/files.h"
#include "store/inspect.h"
#include "store/saves.h"

/* For an entry that is not sound: what its backup says, or else what its file does. */
static void describe_unsound(SaveEntry *entry) {
    Save backup = {0};
    char path[PATH_BYTES];
    Error ignored;
    files_backup_path(path, entry->path);
    entry->has_backup = entry->health == SAVE_DAMAGED && save_read(path, &backup, &ignored);
    entry->summary = backup.summary;
    if (!entry->has_backup) {
        summary_fit_name(&entry->summary, os_path_name(entry->path), "");
        entry->summary.saved_at = os_file_wall_time(entry->path);
    }
    save_free(&backup);
}

/* Until it is read, an entry has its file's date, which is no earlier than its own. */
static void add_entry(void *context, const char *path) {
    SaveList *list = context;
    if (!os_path_ends(path, SAVE_SUFFIX) || os_path_kind(path) != PATH_FILE) {
        return;
    }
    list->entries =
        memory_reserve(list->entries, &list->capacity, list->count + 1, sizeof *list->entries);
    SaveEntry *entry = &list->entries[list->count++];
    *entry = (SaveEntry){.summary.saved_at = os_file_wall_time(path)};
    os_path_append(entry->path, path, "");
}

static void read_entry(SaveEntry *entry) {
    Error ignored;
    entry->in_use = files_in_use(entry->path);
    entry->health = inspect_summary(entry->path, &entry->summary, &ignored);
    if (entry->health != SAVE_SOUND) {
        describe_unsound(entry);
    }
}

static int latest_first(const void *left, const void *right) {
    const SaveEntry *a = left;
    const SaveEntry *b = right;
    if (a->summary.saved_at != b->summary.saved_at) {
        return a->summary.saved_at > b->summary.saved_at ? -1 : 1;
    }
    return strcmp(a->path, b->path);
}

static void sort(SaveList *list) {
    if (list->count > 0) {
        qsort(list->entries, list->count, sizeof *list->entries, latest_first);
    }
}

bool saves_list(const char *folder, SaveList *list, Error *error) {
    *list = (SaveList){0};
    bool listed = os_list_folder(folder, add_entry, list, error);
    for (size_t i = 0; i < list->count; i++) {
        read_entry(&list->entries[i]);
    }
    sort(list);
    return listed;
}

void saves_list_free(SaveList *list) {
    free(list->entries);
    *list = (SaveList){0};
}

bool saves_examine(SaveEntry *entry, Error *error) {
    Save save;
    bool sound = save_read(entry->path, &save, error);
    entry->health = save.health;
    entry->summary = save.summary;
    entry->in_use = files_in_use(entry->path);
    entry->has_backup = false;
    save_free(&save);
    if (!sound) {
        describe_unsound(entry);
    }
    return sound;
}

bool saves_thumbnail(const SaveEntry *entry, Buffer *png) {
    char backup[PATH_BYTES];
    files_backup_path(backup, entry->path);
    return inspect_thumbnail(entry->has_backup ? backup : entry->path, png);
}

/* Of a file that is neither sound nor backed up, nothing is known, not even that it is a world. */
static bool is_known(const SaveEntry *entry) {
    return entry->health == SAVE_SOUND || entry->has_backup;
}

static bool is_live_world_of(const SaveEntry *entry, const Seed *seed) {
    const SaveSummary *summary = &entry->summary;
    return is_known(entry) && !summary->checkpoint &&
           (!seed || (summary->seed == seed->number && summary->elsewhere == seed->elsewhere &&
                      (!seed->elsewhere || tile_equal(summary->arrival, seed->tile))));
}

const SaveEntry *saves_find(const SaveList *list, const Seed *seed) {
    for (size_t i = 0; i < list->count; i++) {
        if (is_live_world_of(&list->entries[i], seed)) {
            return &list->entries[i];
        }
    }
    return NULL;
}

bool saves_look_up(const char *folder, const Seed *seed, SaveEntry *found, Error *error) {
    SaveList list = {0};
    bool listed = os_list_folder(folder, add_entry, &list, error);
    sort(&list);
    *found = (SaveEntry){0};
    for (size_t i = 0; i < list.count; i++) {
        SaveEntry *entry = &list.entries[i];
        if (*found->path && found->summary.saved_at > entry->summary.saved_at) {
            break;
        }
        if (!seed || !files_named_for_other_seed(entry->path, seed->number)) {
            read_entry(entry);
            if (is_live_world_of(entry, seed) &&
                (!*found->path || latest_first(entry, found) < 0)) {
                *found = *entry;
            }
        }
    }
    saves_list_free(&list);
    return listed;
}

size_t saves_recent_seeds(const SaveList *list, const char **seeds, size_t limit) {
    size_t count = 0;
    for (size_t i = 0; i < list->count && count < limit; i++) {
        const char *typed = list->entries[i].summary.seed_typed;
        bool fresh = is_known(&list->entries[i]);
        for (size_t earlier = 0; fresh && earlier < count; earlier++) {
            fresh = strcmp(seeds[earlier], typed) != 0;
        }
        if (fresh) {
            seeds[count++] = typed;
        }
    }
    return count;
}
