/* The half of saves.h that changes the folder. */
#include "store/saves.h"

#include <inttypes.h>

#include "base/memory.h"
#include "store/files.h"
#include "store/inspect.h"

bool saves_add(const char *folder, const Save *save, char path[PATH_BYTES], Error *error) {
    files_new_path(path, folder, &save->summary);
    if (!os_make_folder(folder, error) || !snapshot_write_save(save, path, error)) {
        return false;
    }
    Error ignored;
    files_back_up(path, &ignored);
    return true;
}

bool saves_rename(const char *path, const char *name, Error *error) {
    Lock *lock = files_lock(path, error);
    Snapshot snapshot = {0};
    bool renamed = lock && inspect_summary(path, &snapshot.summary, error) == SAVE_SOUND &&
                   summary_set_name(&snapshot.summary, name, error);
    snapshot.base = snapshot.summary.digest;
    renamed = renamed && snapshot_write(&snapshot, path, error) == SAVE_SOUND;
    if (renamed) {
        files_back_up_changes(path, &snapshot);
    }
    os_unlock(lock);
    return renamed;
}

static bool check_damaged(const char *path, Error *error) {
    Save save;
    bool sound = save_read(path, &save, error);
    save_free(&save);
    return sound ? error_set(error, "%s is not damaged", path) : save.health == SAVE_DAMAGED;
}

bool saves_recover(const char *path, Error *error) {
    char backup_path[PATH_BYTES];
    files_backup_path(backup_path, path);
    Lock *lock = files_lock(path, error);
    Save backup = {0};
    bool recovered = lock && check_damaged(path, error) && save_read(backup_path, &backup, error) &&
                     files_keep_damaged(path, error) && snapshot_write_save(&backup, path, error);
    save_free(&backup);
    os_unlock(lock);
    return recovered;
}

bool saves_delete(const char *path, Error *error) {
    char folder[PATH_BYTES];
    char deleted[PATH_BYTES];
    os_path_folder(folder, path);
    os_path_append(deleted, path, DELETED_SUFFIX);
    Lock *lock = files_lock(path, error);
    bool moved = lock && files_purge(folder, os_wall_time(), error) &&
                 database_settle(path, error) && os_rename(path, deleted, error);
    os_unlock(lock);
    return moved;
}

bool saves_undelete(const char *path, Error *error) {
    char deleted[PATH_BYTES];
    os_path_append(deleted, path, DELETED_SUFFIX);
    Lock *lock = files_lock(path, error);
    bool moved = lock &&
                 (os_path_kind(path) == PATH_MISSING ||
                  error_set(error, "Another save has taken the place of %s", path)) &&
                 os_rename(deleted, path, error);
    os_unlock(lock);
    return moved;
}

static void best_time_path(char path[PATH_BYTES], const char *folder, uint64_t seed) {
    char name[32];
    snprintf(name, sizeof name, "%" PRIu64 ".best", seed);
    os_path_join(path, folder, name);
}

int64_t saves_best_time(const char *folder, uint64_t seed) {
    enum { DIGITS_MAX = 15 };
    char path[PATH_BYTES];
    best_time_path(path, folder, seed);
    Buffer text = {0};
    Error ignored;
    int64_t ticks =
        os_path_kind(path) == PATH_FILE && os_read_file(path, DIGITS_MAX, &text, &ignored)
            ? strtoll((const char *)text.data, NULL, 10)
            : 0;
    buffer_free(&text);
    return MAX(ticks, 0);
}

bool saves_offer_time(const char *folder, uint64_t seed, int64_t ticks, Error *error) {
    int64_t best = saves_best_time(folder, seed);
    if (best > 0 && best <= ticks) {
        return true;
    }
    char path[PATH_BYTES];
    char text[32];
    best_time_path(path, folder, seed);
    snprintf(text, sizeof text, "%" PRId64 "\n", ticks);
    return os_write_file(path, text_bytes(text), error);
}
