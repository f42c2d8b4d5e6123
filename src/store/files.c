#include "store/files.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "store/inspect.h"

enum { STEM_LETTERS_MAX = 24, TAG_DIGITS = 4, UNIQUE_DIGITS = 8 };

static const int64_t DELETED_KEPT_FOR = NANOSECONDS_PER_SECOND * 60 * 60 * 24 * 31;

static void beside(char companion[PATH_BYTES], const char *path, const char *suffix) {
    os_path_resolve(companion, path);
    os_path_append(companion, companion, suffix);
}

static unsigned seed_tag(uint64_t seed) {
    return (unsigned)(hash_mix(0, seed) >> (64 - 4 * TAG_DIGITS));
}

bool files_named_for_other_seed(const char *path, uint64_t seed) {
    static const char HEX[] = "0123456789abcdef";
    const char *dash = strrchr(os_path_name(path), '-');
    if (!dash || strspn(dash + 1, HEX) != TAG_DIGITS) {
        return false;
    }
    char *end = NULL;
    unsigned long tag = strtoul(dash + 1, &end, 16);
    return *end == '_' && strspn(end + 1, HEX) == UNIQUE_DIGITS && tag != seed_tag(seed);
}

void files_new_path(char path[PATH_BYTES], const char *folder, const SaveSummary *summary) {
    char stem[STEM_LETTERS_MAX + 1] = {0};
    size_t length = 0;
    for (const char *at = summary->name; *at && length < STEM_LETTERS_MAX; at++) {
        char letter = (char)(*at >= 'A' && *at <= 'Z' ? *at - 'A' + 'a' : *at);
        if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
            stem[length++] = letter;
        } else if (length > 0 && stem[length - 1] != '-') {
            stem[length++] = '-';
        }
    }
    if (length > 0 && stem[length - 1] == '-') {
        stem[--length] = '\0';
    }
    do {
        char file[STEM_LETTERS_MAX + 32];
        snprintf(file, sizeof file, "%s-%0*x_%0*" PRIx64 SAVE_SUFFIX, length ? stem : "world",
                 TAG_DIGITS, seed_tag(summary->seed), UNIQUE_DIGITS,
                 os_entropy() >> (64 - 4 * UNIQUE_DIGITS));
        os_path_join(path, folder, file);
    } while (os_path_kind(path) != PATH_MISSING);
}

Lock *files_lock(const char *path, Error *error) {
    char lock_path[PATH_BYTES];
    beside(lock_path, path, ".lock");
    Lock *lock = os_lock(lock_path, error);
    if (!lock && files_in_use(path)) {
        error_set(error, "%s is open in another copy of the game", path);
    }
    return lock;
}

bool files_in_use(const char *path) {
    char lock_path[PATH_BYTES];
    beside(lock_path, path, ".lock");
    return os_is_locked(lock_path);
}

void files_backup_path(char backup[PATH_BYTES], const char *path) {
    beside(backup, path, ".backup");
}

void files_settle(const char *path) {
    char backup[PATH_BYTES];
    Error ignored;
    files_backup_path(backup, path);
    database_settle(path, &ignored);
    database_settle(backup, &ignored);
}

bool files_back_up(const char *path, Error *error) {
    char backup[PATH_BYTES];
    files_backup_path(backup, path);
    Save save;
    bool made = save_read(path, &save, error) && snapshot_write_save(&save, backup, error);
    save_free(&save);
    return made;
}

bool files_back_up_changes(const char *path, const Snapshot *snapshot) {
    char backup[PATH_BYTES];
    files_backup_path(backup, path);
    Error ignored;
    return !snapshot->whole && snapshot_write(snapshot, backup, &ignored) == SAVE_SOUND;
}

bool files_backup_matches(const char *path, const SaveSummary *summary) {
    char backup[PATH_BYTES];
    files_backup_path(backup, path);
    Save save;
    Error ignored;
    bool matches = save_read(backup, &save, &ignored) && save.summary.lineage == summary->lineage &&
                   save.summary.digest == summary->digest;
    save_free(&save);
    return matches && inspect_pages(backup) == SAVE_SOUND;
}

bool files_keep_damaged(const char *path, Error *error) {
    if (os_path_kind(path) == PATH_MISSING) {
        return true;
    }
    Buffer contents = {0};
    bool kept =
        database_settle(path, error) && os_read_file(path, SAVE_BYTES_MAX, &contents, error);
    if (kept) {
        /* Named by its contents, so that no other is replaced and trying again adds no more. */
        char suffix[32];
        char copy[PATH_BYTES];
        snprintf(suffix, sizeof suffix, ".damaged-%010" PRIx64,
                 bytes_hash(buffer_bytes(&contents), 0) >> 24);
        beside(copy, path, suffix);
        kept = os_write_file(copy, buffer_bytes(&contents), error);
    }
    buffer_free(&contents);
    return kept;
}

static void remove_if_long_deleted(void *context, const char *deleted) {
    const int64_t *now = context;
    if (!os_path_ends(deleted, SAVE_SUFFIX DELETED_SUFFIX) ||
        os_file_wall_time(deleted) > *now - DELETED_KEPT_FOR) {
        return;
    }
    char path[PATH_BYTES];
    os_path_append(path, deleted, "");
    path[strlen(path) - strlen(DELETED_SUFFIX)] = '\0';
    if (os_remove(deleted) && os_path_kind(path) == PATH_MISSING) {
        files_backup_path(path, path);
        os_remove(path);
    }
}

bool files_purge(const char *folder, int64_t now, Error *error) {
    return os_list_folder(folder, remove_if_long_deleted, &now, error);
}
