#include "store/save.h"

#include <string.h>

#include "store/files.h"
#include "store/inspect.h"

static bool read_world(Database *database, Save *save) {
    Ledger *ledger = ledger_create();
    if (!database_load_ledger(database, ledger) ||
        (ledger_digest(ledger) != save->summary.digest &&
         !database_damaged(database, "its rows do not add up to their total"))) {
        ledger_destroy(ledger);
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
    if (database->health == SAVE_SOUND && inspect_open_summary(database, &save->summary) &&
        read_world(database, save)) {
        database_get(database, TABLE_THUMBNAIL, &save->thumbnail);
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

bool save_is_save(const char *path) {
    Database database;
    Error ignored;
    database_open(&database, path, &ignored);
    database_close(&database);
    return database.recognised;
}

static SaveSummary summary_named_after(const char *path) {
    char name[PATH_BYTES];
    os_path_append(name, os_path_name(path), "");
    if (os_path_ends(name, SAVE_SUFFIX)) {
        name[strlen(name) - strlen(SAVE_SUFFIX)] = '\0';
    }
    return summary_create(name);
}

static bool write_locked(const char *path, Sim *sim, const Save *loaded, Error *error) {
    Save save = {.summary = summary_named_after(path), .sim = sim};
    SaveSummary stored;
    if (loaded) {
        save.thumbnail = loaded->thumbnail;
        if (inspect_summary(path, &stored, error) == SAVE_SOUND &&
            stored.lineage == loaded->summary.lineage) {
            save.summary = stored;
        }
    }
    summary_describe(&save.summary, sim);
    if (!snapshot_write_save(&save, path, error)) {
        return false;
    }
    char backup[PATH_BYTES];
    Error ignored;
    files_backup_path(backup, path);
    if (os_path_kind(backup) == PATH_FILE) {
        files_back_up(path, &ignored);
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
