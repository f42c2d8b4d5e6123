/* Opening a save: a live world, a checkpoint, or a file from somewhere else. */
#include "game/game_private.h"
#include "store/files.h"

static bool is_in_folder(const char *path, const char *folder) {
    char parent[PATH_BYTES];
    os_path_folder(parent, path);
    return os_path_ends(path, SAVE_SUFFIX) && os_same_file(parent, folder);
}

/* In a folder that cannot be written to there is no lock to be had, and the world opens anyway. */
static bool claim(const char *path, Lock **lock, Error *error) {
    *lock = files_lock(path, error);
    if (*lock) {
        files_settle(path);
    }
    return *lock || !files_in_use(path);
}

static Game *resume(const char *path, Save *save, Lock *lock, bool stored) {
    Game *game = game_unsaved(save->sim);
    game->autosave = autosave_start(path, save, lock, stored);
    return game;
}

static const SaveEntry *find_relative(const SaveList *list, const SaveSummary *summary,
                                      bool checkpoint) {
    for (size_t i = 0; i < list->count; i++) {
        const SaveEntry *entry = &list->entries[i];
        if (entry->health == SAVE_SOUND && entry->summary.lineage == summary->lineage &&
            entry->summary.checkpoint == checkpoint &&
            (!checkpoint || entry->summary.digest == summary->digest)) {
            return entry;
        }
    }
    return NULL;
}

/* True once a checkpoint holds what the live world does. */
static bool keep_live_state(const char *folder, const SaveList *list, const char *live_path) {
    Save live;
    Error ignored;
    if (!save_read(live_path, &live, &ignored)) {
        return false;
    }
    const SaveEntry *twin = find_relative(list, &live.summary, true);
    SaveEntry examined = twin ? *twin : (SaveEntry){0};
    char path[PATH_BYTES];
    live.summary.checkpoint = true;
    summary_fit_name(&live.summary, live.summary.name, " (before loading)");
    bool kept =
        (twin && saves_examine(&examined, &ignored)) || saves_add(folder, &live, path, &ignored);
    save_free(&live);
    return kept;
}

/* The checkpoint takes over its live world's file. If that world is gone, or its state cannot be
 * kept first, the checkpoint goes on in a new file and the old one is left alone. */
static Game *open_checkpoint(const char *folder, Save *save, Game *current, Error *error) {
    SaveList list;
    bool possible = saves_list(folder, &list, error);
    const SaveEntry *live = find_relative(&list, &save->summary, false);
    bool is_current = live && current && os_same_file(live->path, game_path(current));
    Lock *lock = NULL;
    Game *game = NULL;
    save->summary.checkpoint = false;
    if (!possible || (live && !is_current && !claim(live->path, &lock, error))) {
        save_free(save);
    } else if (live && keep_live_state(folder, &list, live->path)) {
        if (is_current) {
            lock = autosave_stop(current->autosave);
            current->autosave = NULL;
        }
        summary_fit_name(&save->summary, live->summary.name, "");
        game = resume(live->path, save, lock, false);
    } else {
        os_unlock(lock);
        game = game_in_new_file(folder, save);
    }
    saves_list_free(&list);
    return game;
}

static Game *import(const char *folder, const char *path, Error *error) {
    Save save;
    if (!save_read(path, &save, error)) {
        return NULL;
    }
    save.summary.checkpoint = false;
    save.summary.lineage = os_entropy();
    return game_in_new_file(folder, &save);
}

static Game *open_save(const char *folder, const char *path, Game *current, Error *error) {
    char real[PATH_BYTES];
    os_path_resolve(real, path);
    if (is_in_folder(real, folder) && !is_in_folder(path, folder)) {
        path = real;
    }
    if (!is_in_folder(path, folder)) {
        return import(folder, path, error);
    }
    Lock *lock = NULL;
    Save save;
    if (!claim(path, &lock, error) || !save_read(path, &save, error)) {
        os_unlock(lock);
        return NULL;
    }
    if (!save.summary.checkpoint) {
        return resume(path, &save, lock, true);
    }
    os_unlock(lock);
    return open_checkpoint(folder, &save, current, error);
}

Game *game_open(const char *folder, const char *path, Error *error) {
    Game *game = open_save(folder, path, NULL, error);
    if (!game && is_in_folder(path, folder)) {
        SaveEntry entry;
        Error ignored;
        os_path_append(entry.path, path, "");
        if (!saves_examine(&entry, &ignored) && entry.has_backup) {
            error_set(error, "%s; choose Load on the title screen to restore its backup",
                      error->message);
        }
    }
    return game;
}

Game *game_load(Game *current, const char *folder, const char *path, Error *error) {
    return !current || game_save(current, error) ? open_save(folder, path, current, error) : NULL;
}
