/* Adding to the folder, and changing what is in it. */
#include "store/saves.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "store/entry.h"
#include "store/files.h"
#include "store/inspect.h"
#include "store/keep.h"
#include "store/snapshot.h"

void saves_tell(Buffer *news, const char *format, ...) {
    char line[2 * sizeof(Error)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    if (news && !(news->size && strstr((const char *)news->data, line))) {
        buffer_print(news, "%s%s", news->size ? "\n" : "", line);
    }
}

bool saves_folder_fits(const char *folder, Error *error) {
    char real[PATH_BYTES];
    os_path_resolve(real, folder);
    return strlen(real) <= SAVES_FOLDER_BYTES_MAX ||
           error_set(error,
                     "The path of the saves folder is %zu bytes long, and can be at most %d: name "
                     "a shorter one with --saves",
                     strlen(real), SAVES_FOLDER_BYTES_MAX);
}

bool saves_add(const char *folder, const Save *save, char path[PATH_BYTES], Error *error) {
    if (!os_make_folder(folder, error)) {
        return false;
    }
    char backup[PATH_BYTES];
    Error ignored; /* it is tried again, and reported, when the save is played */
    files_new_path(path, folder, &save->summary);
    if (!snapshot_write_save(save, path, error)) {
        return false;
    }
    files_backup_path(backup, path);
    snapshot_write_save(save, backup, &ignored);
    return true;
}

bool saves_adopt(const char *folder, SaveEntry *entry, Error *error) {
    if (!entry->stray) {
        return true;
    }
    Save save;
    SaveList list = {0};
    char path[PATH_BYTES];
    bool adopted = save_read(entry->path, &save, error) &&
                   saves_list_seed(folder, save.summary.seed, &list, error);
    if (adopted) {
        if (saves_has_name(&list, save.summary.name)) {
            summary_fit_name(&save.summary, save.summary.name, " (recovered)");
        }
        saves_make_name_unique(&list, &save.summary);
        adopted = saves_add(folder, &save, path, error);
    }
    if (adopted) {
        char parent[PATH_BYTES];
        os_path_folder(parent, entry->path);
        if (os_same_file(parent, folder)) { /* a history keeps its own */
            os_remove(entry->path);
        }
        *entry = (SaveEntry){.summary = save.summary};
        os_path_append(entry->path, path, "");
    }
    saves_list_free(&list);
    save_free(&save);
    return adopted;
}

bool saves_export(const char *folder, const char *from, char path[PATH_BYTES], Error *error) {
    char exports[PATH_BYTES];
    Save save;
    os_path_join(exports, folder, "exports");
    bool exported = save_read(from, &save, error) && os_make_folder(exports, error);
    if (exported) {
        save.summary.checkpoint = false;
        files_gift_path(path, exports, &save.summary);
        exported = snapshot_write_save(&save, path, error);
    }
    save_free(&save);
    return exported;
}

bool saves_rename(const char *path, const char *name, Error *error) {
    Lock *lock = files_lock(path, error);
    Snapshot snapshot = {0};
    bool renamed = lock && inspect_summary(path, &snapshot.summary, error) == SAVE_SOUND &&
                   summary_set_name(&snapshot.summary, name, error);
    snapshot.base = snapshot.summary.digest;
    renamed = renamed && snapshot_write(&snapshot, path, error) == SAVE_SOUND;
    if (renamed) {
        char backup[PATH_BYTES];
        Error ignored;
        files_backup_path(backup, path);
        snapshot_write(&snapshot, backup, &ignored);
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
    char folder[PATH_BYTES];
    os_path_folder(folder, path);
    Lock *lock = files_lock(path, error);
    Save fallback = {0};
    bool recovered = lock && check_damaged(path, error) &&
                     entry_read_fallback(path, &fallback, error) &&
                     keep_replace(folder, path, &fallback, NULL, error);
    save_free(&fallback);
    os_unlock(lock);
    return recovered;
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
