#include "store/files.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "store/database.h"

enum {
    STEM_BYTES_MAX = 48,
    GIFT_STEM_BYTES_MAX = 200, /* file systems allow 255 */
    TAG_DIGITS = 4,
    UNIQUE_DIGITS = 8,
};

static void beside(char companion[PATH_BYTES], const char *path, const char *suffix) {
    os_path_resolve(companion, path);
    os_path_append(companion, companion, suffix);
}

static unsigned seed_tag(uint64_t seed) {
    return (unsigned)(hash_mix(0, seed) >> (64 - 4 * TAG_DIGITS));
}

static void tagged_path(char path[PATH_BYTES], const char *folder, const char *stem, uint64_t seed,
                        uint64_t unique) {
    char name[STEM_BYTES_MAX + 32];
    snprintf(name, sizeof name, "%s-%0*x_%0*" PRIx64, stem, TAG_DIGITS, seed_tag(seed),
             UNIQUE_DIGITS, unique >> (64 - 4 * UNIQUE_DIGITS));
    os_path_join(path, folder, name);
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

static bool is_letter_or_digit(int32_t character) {
    utf8proc_category_t category = utf8proc_category(character);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO;
}

/* What a character of a name becomes in a file's name; 0 for a gap between words. */
typedef int32_t Spelling(int32_t character);

static int32_t spelled_plainly(int32_t character) {
    return is_letter_or_digit(character) ? utf8proc_tolower(character) : 0;
}

static int32_t spelled_as_a_gift(int32_t character) {
    bool harmless = character < 0x80 ? strchr("-_,'()!&+", character) != NULL
                                     : utf8proc_category(character) < UTF8PROC_CATEGORY_ZS;
    return harmless || is_letter_or_digit(character) ? character : 0;
}

/* Both spellings drop slashes and dots, so no name leads out of the folder or hides its file. */
static void make_stem(char *stem, size_t most, const char *name, Spelling *spell, char gap) {
    size_t length = 0;
    bool apart = false;
    for (Bytes rest = text_bytes(name); rest.size > 0;) {
        uint8_t bytes[4];
        int32_t character = spell(text_take_character(&rest));
        size_t size = (size_t)utf8proc_encode_char(character, bytes);
        if (character == 0 || (character == '-' && length == 0)) {
            apart = length > 0;
            continue;
        }
        if (length + apart + size > most) {
            break;
        }
        stem[length] = gap;
        memcpy(stem + length + apart, bytes, size);
        length += apart + size;
        apart = false;
    }
    stem[length] = '\0';
}

void files_new_path(char path[PATH_BYTES], const char *folder, const SaveSummary *summary) {
    char stem[STEM_BYTES_MAX + 1];
    os_path_resolve(path, folder);
    int64_t room = SAVES_FOLDER_BYTES_MAX - (int64_t)(strlen(path) + strlen(BACKUP_SUFFIX));
    make_stem(stem, (size_t)CLAMP(room, 0, STEM_BYTES_MAX), summary->name, spelled_plainly, '-');
    do {
        tagged_path(path, folder, *stem ? stem : "world", summary->seed, os_entropy());
        os_path_append(path, path, SAVE_SUFFIX);
    } while (os_path_kind(path) != PATH_MISSING);
}

void files_gift_path(char path[PATH_BYTES], const char *folder, const SaveSummary *summary) {
    char stem[GIFT_STEM_BYTES_MAX + 1];
    make_stem(stem, GIFT_STEM_BYTES_MAX, summary->name, spelled_as_a_gift, ' ');
    for (int number = 1; number == 1 || os_path_kind(path) != PATH_MISSING; number++) {
        /* The game's name tells a friend what this is, and keeps "CON" from being a device. */
        char name[sizeof stem + 64];
        char count[16] = "";
        if (number > 1) {
            snprintf(count, sizeof count, " %d", number);
        }
        snprintf(name, sizeof name, "%s (Wanderseed%s)" SAVE_SUFFIX, *stem ? stem : "World", count);
        os_path_join(path, folder, name);
    }
}

void files_histories_path(char path[PATH_BYTES], const char *folder) {
    os_path_join(path, folder, "history");
}

void files_history_path(char path[PATH_BYTES], const char *folder, const SaveSummary *summary) {
    files_histories_path(path, folder);
    tagged_path(path, path, "of", summary->seed, summary->lineage);
}

void files_without_suffix(char stem[PATH_BYTES], const char *path, const char *suffix) {
    os_path_append(stem, path, "");
    if (os_path_ends(stem, suffix)) {
        stem[strlen(stem) - strlen(suffix)] = '\0';
    }
}

void files_undeleted_path(char original[PATH_BYTES], const char *path) {
    files_without_suffix(original, path, DELETED_ALONG_SUFFIX);
    files_without_suffix(original, original, DELETED_SUFFIX);
}

static const char *const SAVE_ENDINGS[] = {SAVE_SUFFIX, SAVE_SUFFIX DELETED_SUFFIX,
                                           SAVE_SUFFIX DELETED_ALONG_SUFFIX};

bool files_is_save(const char *path) {
    bool is_save = false;
    for (size_t i = 0; i < COUNT_OF(SAVE_ENDINGS); i++) {
        is_save = is_save || os_path_ends(path, SAVE_ENDINGS[i]);
    }
    return is_save;
}

bool files_is_companion(const char *path) {
    return strstr(os_path_name(path), SAVE_SUFFIX) && !files_is_save(path) &&
           !os_path_ends(path, LOCK_SUFFIX) && !os_path_ends(path, JOURNAL_SUFFIX);
}

bool files_is_backup_in_use(const char *path) {
    bool in_use = false;
    for (size_t i = 0; i < COUNT_OF(SAVE_ENDINGS) && !in_use; i++) {
        char save[PATH_BYTES];
        files_without_suffix(save, path, SAVE_SUFFIX BACKUP_SUFFIX);
        os_path_append(save, save, SAVE_ENDINGS[i]);
        in_use = os_path_kind(save) != PATH_MISSING;
    }
    return in_use;
}

void files_backup_path(char backup[PATH_BYTES], const char *path) {
    files_undeleted_path(backup, path);
    beside(backup, backup, BACKUP_SUFFIX);
}

Lock *files_lock(const char *path, Error *error) {
    char lock_path[PATH_BYTES];
    beside(lock_path, path, LOCK_SUFFIX);
    Lock *lock = os_lock(lock_path, error);
    if (!lock && files_in_use(path)) {
        error_set(error, "%s is open in another copy of the game", path);
    }
    return lock;
}

bool files_in_use(const char *path) {
    char lock_path[PATH_BYTES];
    beside(lock_path, path, LOCK_SUFFIX);
    return os_is_locked(lock_path);
}

void files_settle(const char *path) {
    char backup[PATH_BYTES];
    Error ignored;
    files_backup_path(backup, path);
    database_settle(path, &ignored);
    database_settle(backup, &ignored);
}
