/* Opening a save: a live world, an earlier state of one, a stray, or a file from somewhere else. */
#include "session/private.h"
#include "store/files.h"
#include "store/keep.h"

/* One attempt to open a file. */
typedef struct {
    const char *folder;
    Session *current; /* may be NULL */
    const char *into; /* likewise */
    Error *error;
} Opener;

static Session *open_path(Opener opener, const char *path);

static bool has_parent(const char *path, const char *folder) {
    char parent[PATH_BYTES];
    os_path_folder(parent, path);
    return os_same_file(parent, folder);
}

static bool is_in_folder(const char *path, const char *folder) {
    return os_path_ends(path, SAVE_SUFFIX) && has_parent(path, folder);
}

static bool is_current(Opener opener, const char *path) {
    return opener.current && os_same_file(path, session_path(opener.current));
}

/* In a folder that cannot be written to there is no lock to be had, and the world opens anyway. */
static bool claim(const char *path, Lock **lock, Error *error) {
    *lock = files_lock(path, error);
    if (*lock) {
        files_settle(path);
    }
    return *lock || !files_in_use(path);
}

/* Of the copies of a world, the one asked for, or else the one that is open or was played last. */
static const SaveEntry *find_world(Opener opener, const SaveList *list, uint64_t lineage) {
    const SaveEntry *found = NULL;
    for (size_t i = 0; i < list->count; i++) {
        const SaveEntry *entry = &list->entries[i];
        if (saves_is_world(entry, NULL) && !entry->stray && entry->summary.lineage == lineage &&
            (!found || (opener.into ? os_same_file(entry->path, opener.into)
                                    : is_current(opener, entry->path)))) {
            found = entry;
        }
    }
    return found;
}

/* The state takes over its world's file. If that world is gone, or its own state cannot be kept
 * first, it goes on in a new file and the old one is left alone. */
static Session *go_back(Opener opener, const SaveList *list, Save *save) {
    SaveSummary *summary = &save->summary;
    const SaveEntry *found = find_world(opener, list, summary->lineage);
    if (!found) {
        return session_in_new_file(opener.folder, save);
    }
    SaveEntry world = *found;
    Lock *lock = NULL;
    if (!is_current(opener, world.path) && !claim(world.path, &lock, opener.error)) {
        save_free(save);
        return NULL;
    }
    Succession succession = {opener.folder, summary, KEEP_AS_CHECKPOINT, NULL};
    if (!saves_examine(&world, opener.error) ||
        !keep_make_way(succession, world.path, opener.error)) {
        os_unlock(lock);
        return session_in_new_file(opener.folder, save);
    }
    if (is_current(opener, world.path)) {
        lock = autosave_stop(opener.current->autosave);
        opener.current->autosave = NULL;
    }
    bool back = !summary_covers(summary, &world.summary);
    summary->checkpoint = false;
    summary_fit_name(summary, world.summary.name, "");
    Session *session = session_in_file(world.path, save, lock, false);
    saves_tell(back ? &session->news : NULL,
               "Where you left off is kept, beneath “%s” in the library", summary->name);
    return session;
}

/* An import's lineage follows from the file, so the same file finds the same world again. */
static Session *import(Opener opener, const SaveList *list, Save *save) {
    SaveSummary *summary = &save->summary;
    summary->lineage = hash_mix(summary->lineage, summary->digest);
    const SaveEntry *known = find_world(opener, list, summary->lineage);
    for (size_t i = 0; i < list->count && !known; i++) {
        const SaveEntry *entry = &list->entries[i];
        if (saves_is_world(entry, NULL) && entry->summary.digest == summary->digest) {
            known = entry;
        }
    }
    Session *session = known && known->health == SAVE_SOUND ? open_path(opener, known->path) : NULL;
    if (session || (known && known->in_use)) {
        save_free(save);
        if (session) {
            saves_tell(&session->news, "You have that world already: this is it, “%s”",
                       session_name(session));
        }
        return session;
    }
    if (saves_has_name(list, summary->name)) {
        summary_fit_name(summary, summary->name, " (imported)");
    }
    session = session_in_new_file(opener.folder, save);
    saves_tell(&session->news, "Imported as “%s”", session_name(session));
    return session;
}

static Session *open_stray(Opener opener, const SaveList *list, SaveEntry entry, Save *save) {
    Session *session = NULL;
    if (saves_adopt(opener.folder, &entry, opener.error)) {
        save_free(save);
        session = open_path(opener, entry.path);
    } else {
        session = session_in_new_file(opener.folder, save); /* which says why it cannot be saved */
    }
    if (session && !entry.summary.checkpoint) {
        saves_tell(&session->news,
                   find_world(opener, list, entry.summary.lineage)
                       ? "This world's file had been replaced by another copy. Both are kept: you "
                         "are in the one that it replaced, now “%s”"
                       : "The file of “%s” was gone or unreadable, so it has been restored from "
                         "its backup",
                   session_name(session));
    }
    return session;
}

/* Takes the save, which was read from `path`, and is not a live world in the folder. */
static Session *open_other(Opener opener, const char *path, Save *save) {
    SaveList list;
    Error unlisted; /* saving will say so */
    char history[PATH_BYTES];
    saves_list_seed(opener.folder, save->summary.seed, &list, &unlisted);
    files_history_path(history, opener.folder, &save->summary);
    const SaveEntry *stray = NULL;
    for (size_t i = 0; i < list.count; i++) {
        if (list.entries[i].stray && os_same_file(list.entries[i].path, path)) {
            stray = &list.entries[i];
        }
    }
    Session *session = stray ? open_stray(opener, &list, *stray, save)
                       : is_in_folder(path, opener.folder) || has_parent(path, history)
                           ? go_back(opener, &list, save)
                           : import(opener, &list, save);
    saves_list_free(&list);
    return session;
}

static Session *open_path(Opener opener, const char *path) {
    if (is_current(opener, path)) {
        return opener.current;
    }
    char real[PATH_BYTES];
    os_path_resolve(real, path);
    if (is_in_folder(real, opener.folder) && !is_in_folder(path, opener.folder)) {
        path = real;
    }
    bool own = is_in_folder(path, opener.folder);
    Lock *lock = NULL;
    Save save;
    if ((own && !claim(path, &lock, opener.error)) || !save_read(path, &save, opener.error)) {
        os_unlock(lock);
        return NULL;
    }
    if (own && !save.summary.checkpoint) {
        return session_in_file(path, &save, lock, true);
    }
    os_unlock(lock);
    return open_other(opener, path, &save);
}

Session *session_open(const char *folder, const char *path, Error *error) {
    Session *session = open_path((Opener){folder, .error = error}, path);
    if (!session && is_in_folder(path, folder)) {
        SaveEntry entry = {0};
        Error ignored;
        os_path_append(entry.path, path, "");
        if (!saves_examine(&entry, &ignored) && entry.has_backup) {
            error_set(error, "%s; choose it in the library to restore its backup", error->message);
        }
    }
    return session;
}

Session *session_load(Session *current, const char *folder, const char *path, const char *into,
                      Error *error) {
    return !current || session_save(current, error)
               ? open_path((Opener){folder, current, into, error}, path)
               : NULL;
}
