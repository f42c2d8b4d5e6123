/* What is known of one file, and the questions that are asked of a list of them. */
#include "store/entry.h"

#include <string.h>

#include "base/memory.h"
#include "store/files.h"
#include "store/history.h"
#include "store/inspect.h"

bool entry_read_fallback(const char *path, Save *save, Error *error) {
    char backup[PATH_BYTES];
    SaveSummary summary;
    Error ignored;
    files_backup_path(backup, path);
    if (save_read(backup, save, error)) {
        return true;
    }
    if (inspect_summary(path, &summary, &ignored) != SAVE_SOUND &&
        inspect_summary(backup, &summary, &ignored) != SAVE_SOUND) {
        return false; /* its history cannot be told from others, and is listed as a stray */
    }
    char folder[PATH_BYTES];
    os_path_folder(folder, path);
    files_history_path(folder, folder, &summary);
    History history = history_read(folder);
    bool found = false;
    for (size_t i = 0; i < history.count && !found; i++) {
        found = save_read(history.files[i].path, save, &ignored);
    }
    free(history.files);
    return found;
}

/* For an entry that is not sound: what it can be mended from, or else what its file says. */
static void describe_unsound(SaveEntry *entry) {
    Save fallback = {0};
    Error ignored;
    entry->has_backup =
        entry->health == SAVE_DAMAGED && entry_read_fallback(entry->path, &fallback, &ignored);
    entry->summary = fallback.summary;
    if (!entry->has_backup) {
        summary_fit_name(&entry->summary, os_path_name(entry->path), "");
        entry->summary.saved_at = os_file_wall_time(entry->path);
    }
    save_free(&fallback);
}

static void read_summary(SaveEntry *entry, const char *path) {
    Error ignored;
    *entry = (SaveEntry){0};
    os_path_append(entry->path, path, "");
    entry->health = inspect_summary(path, &entry->summary, &ignored);
}

void entry_read(SaveEntry *entry, const char *path) {
    read_summary(entry, path);
    entry->deleted = os_path_ends(path, DELETED_SUFFIX);
    if (entry->health != SAVE_SOUND) {
        describe_unsound(entry);
    }
}

SaveEntry *entry_add_if_sound(SaveList *list, const char *path) {
    list->entries =
        memory_reserve(list->entries, &list->capacity, list->count + 1, sizeof *list->entries);
    SaveEntry *entry = &list->entries[list->count];
    read_summary(entry, path);
    list->count += entry->health == SAVE_SOUND;
    return entry->health == SAVE_SOUND ? entry : NULL;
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

bool saves_is_known(const SaveEntry *entry) {
    return entry->health == SAVE_SOUND || entry->has_backup;
}

bool saves_is_world(const SaveEntry *entry, const Seed *seed) {
    const SaveSummary *summary = &entry->summary;
    return saves_is_known(entry) && !summary->checkpoint && !entry->deleted &&
           (!seed || (summary->seed == seed->number && summary->elsewhere == seed->elsewhere &&
                      (!seed->elsewhere || tile_equal(summary->arrival, seed->tile))));
}

bool saves_is_on_offer(const SaveEntry *entry, const Seed *seed) {
    return saves_is_world(entry, seed) ||
           (seed->elsewhere && saves_is_world(entry, NULL) && entry->summary.seed == seed->number);
}

const SaveEntry *saves_find(const SaveList *list, const Seed *seed) {
    for (size_t i = 0; i < list->count; i++) {
        if (saves_is_world(&list->entries[i], seed)) {
            return &list->entries[i];
        }
    }
    return NULL;
}

size_t saves_recent_seeds(const SaveList *list, const char **seeds, size_t limit) {
    size_t count = 0;
    for (size_t i = 0; i < list->count && count < limit; i++) {
        const char *typed = list->entries[i].summary.seed_typed;
        bool fresh = saves_is_known(&list->entries[i]) && !list->entries[i].deleted;
        for (size_t earlier = 0; fresh && earlier < count; earlier++) {
            fresh = strcmp(seeds[earlier], typed) != 0;
        }
        if (fresh) {
            seeds[count++] = typed;
        }
    }
    return count;
}

bool saves_has_name(const SaveList *list, const char *name) {
    for (size_t i = 0; i < list->count; i++) {
        const SaveEntry *entry = &list->entries[i];
        if (saves_is_world(entry, NULL) && !entry->stray &&
            strcmp(entry->summary.name, name) == 0) {
            return true;
        }
    }
    return false;
}

void saves_make_name_unique(const SaveList *list, SaveSummary *summary) {
    char name[sizeof summary->name];
    memcpy(name, summary->name, sizeof name);
    for (int number = 2; saves_has_name(list, summary->name); number++) {
        char ending[16];
        snprintf(ending, sizeof ending, " (%d)", number);
        summary_fit_name(summary, name, ending);
    }
}
