#include "store/history.h"

#include <inttypes.h>
#include <string.h>

#include "base/memory.h"
#include "store/files.h"
#include "store/inspect.h"
#include "store/keep.h"

#define STATE_SUFFIX ".state"

/* The widest gap between the numbers that stay. Each run of play adds a number, so each state is
 * still within the ancestry of the next. */
enum { STRIDE_MAX = ANCESTRY_RUNS_MAX / 2, LATEST_KEPT = 2 };

static void add_file(void *context, const char *path) {
    History *history = context;
    char *end = NULL;
    uint64_t number = strtoull(os_path_name(path), &end, 10);
    if (*end != '-' || number >= UINT32_MAX || !os_path_ends(path, STATE_SUFFIX)) {
        return;
    }
    history->files =
        memory_reserve(history->files, &history->capacity, history->count + 1, sizeof(HistoryFile));
    HistoryFile *file = &history->files[history->count++];
    os_path_append(file->path, path, "");
    file->number = (uint32_t)number;
    file->digest = strtoull(end + 1, NULL, 16);
}

static int latest_first(const void *left, const void *right) {
    const HistoryFile *a = left;
    const HistoryFile *b = right;
    return a->number == b->number ? strcmp(a->path, b->path) : a->number > b->number ? -1 : 1;
}

History history_read(const char *history_folder) {
    History history = {0};
    Error none; /* a history that cannot be listed has nothing to offer */
    os_list_folder(history_folder, add_file, &history, &none);
    if (history.count > 1) {
        qsort(history.files, history.count, sizeof(HistoryFile), latest_first);
    }
    return history;
}

/* Like the marks on a ruler: the rounder a number, the longer it stays. */
static bool is_round_enough(uint32_t number, uint32_t latest) {
    uint32_t roundness = number & (0U - number);
    return number % STRIDE_MAX == 0 || latest - number <= 2 * roundness;
}

static bool is_covered_by(const char *later_path, const char *path) {
    SaveSummary later;
    SaveSummary summary;
    Error ignored;
    SaveHealth health = inspect_summary(path, &summary, &ignored);
    return health == SAVE_DAMAGED ||
           (health == SAVE_SOUND && inspect_summary(later_path, &later, &ignored) == SAVE_SOUND &&
            summary_covers(&later, &summary));
}

/* The world's first state has a place of its own, which only the limit on bytes takes away. */
static void thin(Succession succession, const History *history) {
    const HistoryFile *later = &history->files[0];
    uint32_t latest = later->number;
    int64_t bytes = os_file_size(later->path);
    size_t kept = 1;
    for (size_t i = 1; i < history->count; i++) {
        const HistoryFile *file = &history->files[i];
        int64_t size = os_file_size(file->path);
        bool wanted = bytes + size <= HISTORY_BYTES_MAX && is_round_enough(file->number, latest) &&
                      kept + (file->number > 0) < HISTORY_STATES_MAX;
        Error ignored; /* it stays for the next time */
        if (kept < LATEST_KEPT || wanted) {
            later = file;
            bytes += size;
            kept++;
        } else if (is_covered_by(later->path, file->path) ||
                   keep_make_way(succession, file->path, &ignored)) {
            os_remove(file->path);
        }
    }
}

static SaveHealth copy_state(const char *from, uint64_t digest, const char *to, Error *error) {
    Buffer file = {0};
    Save save = {.health = SAVE_UNREADABLE};
    if (os_read_file(from, SAVE_BYTES_MAX, &file, error) &&
        save_read_bytes(buffer_bytes(&file), &save, error)) {
        if (save.summary.digest != digest) {
            error_set(error, "Something else has written to %s", from);
            save.health = SAVE_DAMAGED;
        } else if (!save_path_fits(to, error) || !os_write_file(to, buffer_bytes(&file), error)) {
            save.health = SAVE_UNREADABLE;
        }
    }
    save_free(&save);
    buffer_free(&file);
    return save.health;
}

SaveHealth history_add(const char *folder, const char *path, const SaveSummary *summary,
                       Buffer *news, Error *error) {
    char own[PATH_BYTES];
    files_history_path(own, folder, summary);
    History history = history_read(own);
    HistoryFile latest = history.count ? history.files[0] : (HistoryFile){.number = UINT32_MAX};
    free(history.files);
    if (history.count && latest.digest == summary->digest) {
        return SAVE_SOUND;
    }
    /* Only the latest is listed when nothing else descends from it, so it is about to be hidden. */
    Succession succession = {folder, summary, KEEP_AS_WORLD, news};
    SaveSummary found;
    if (!os_make_folder(own, error) ||
        (history.count && inspect_summary(latest.path, &found, error) == SAVE_SOUND &&
         !summary_covers(summary, &found) && !keep_make_way(succession, latest.path, error))) {
        return SAVE_UNREADABLE;
    }
    char name[64];
    char state[PATH_BYTES];
    snprintf(name, sizeof name, "%06" PRIu32 "-%016" PRIx64 STATE_SUFFIX, latest.number + 1,
             summary->digest);
    os_path_join(state, own, name);
    SaveHealth health = copy_state(path, summary->digest, state, error);
    history = history_read(own);
    if (health == SAVE_SOUND && history.count) {
        succession.keep_as = KEEP_AS_OLD;
        thin(succession, &history);
    }
    free(history.files);
    return health;
}
