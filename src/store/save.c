#include "store/save.h"

#include "store/files.h"
#include "store/inspect.h"
#include "store/keep.h"
#include "store/snapshot.h"

static bool read_world(Database *database, Save *save) {
    Ledger *ledger = database_get_ledger(database, save->summary.digest);
    if (!ledger) {
        return false;
    }
    save->sim = sim_restore(ledger, database->error);
    if (!save->sim) {
        return database_damaged(database, database->error->message);
    }
    return save->sim->seed.number == save->summary.seed ||
           database_damaged(database, "its summary is of another world");
}

static bool read_and_close(Database *database, Save *save) {
    *save = (Save){0};
    if (database->health == SAVE_SOUND && database_get_summary(database, &save->summary) &&
        read_world(database, save)) {
        database_get(database, PART_THUMBNAIL, &save->thumbnail);
    }
    SaveHealth health = database_close(database);
    if (health != SAVE_SOUND) {
        save_free(save);
        *save = (Save){.health = health};
    }
    return health == SAVE_SOUND;
}

bool save_read(const char *path, Save *save, Error *error) {
    Database database;
    database_open(&database, path, error);
    return read_and_close(&database, save);
}

bool save_read_bytes(Bytes file, Save *save, Error *error) {
    Database database;
    database_open_bytes(&database, file, error);
    return read_and_close(&database, save);
}

void save_free(Save *save) {
    if (save->sim) {
        sim_destroy(save->sim);
        save->sim = NULL;
    }
    buffer_free(&save->thumbnail);
}

static SaveSummary summary_named_after(const char *path) {
    char name[PATH_BYTES];
    files_without_suffix(name, os_path_name(path), SAVE_SUFFIX);
    return summary_create(name);
}

/* The caller has asked for the state in the file to go, but not for anything more that its backup
 * may hold. */
static bool write_locked(const char *path, Sim *sim, const Save *loaded, Error *error) {
    Save save = {.summary = summary_named_after(path), .sim = sim};
    SaveSummary stored = {0};
    bool sound = inspect_summary(path, &stored, error) == SAVE_SOUND;
    if (loaded) {
        if (sound && stored.lineage == loaded->summary.lineage) {
            save.summary = stored;
        }
        save.thumbnail = loaded->thumbnail;
        save.summary.digest = loaded->summary.digest;
        save.summary.ancestry = loaded->summary.ancestry;
    }
    summary_describe(&save.summary, sim);
    char folder[PATH_BYTES];
    char backup[PATH_BYTES];
    Error ignored;
    os_path_folder(folder, path);
    files_backup_path(backup, path);
    bool backed_up =
        os_path_kind(backup) == PATH_FILE &&
        keep_make_way((Succession){.folder = folder, .heir = &stored}, backup, &ignored);
    if (!snapshot_write_save(&save, path, error)) {
        return false;
    }
    if (backed_up) {
        snapshot_write_save(&save, backup, &ignored);
    }
    return true;
}

bool save_write(const char *path, Sim *sim, const Save *loaded, Error *error) {
    PathKind kind = os_path_kind(path);
    if (kind != PATH_MISSING && kind != PATH_FILE) {
        return error_set(error, "Cannot write %s: a save must be an ordinary file", path);
    }
    Lock *lock = files_lock(path, error);
    bool written = lock && write_locked(path, sim, loaded, error);
    os_unlock(lock);
    return written;
}
