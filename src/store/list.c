/* Listing the folder: its saves, and any other sound state that none of them descends from. */
#include <string.h>

#include "base/memory.h"
#include "base/parallel.h"
#include "store/database.h"
#include "store/entry.h"
#include "store/files.h"
#include "store/history.h"
#include "store/played.h"

enum { FILES_A_THREAD = 64, THREADS_MAX = 4 };

typedef struct {
    size_t path;  /* its offset in `paths` */
    size_t entry; /* in the list, plus one; 0 unless it is a save */
    bool stray;   /* it may hold one */
} File;

typedef struct {
    const uint64_t *seed; /* NULL for all */
    SaveList *list;
    File *files;
    size_t count, capacity;
    Buffer paths;      /* one after another, each with its NUL */
    uint64_t *digests; /* of the list's entries, sorted */
} Survey;

static void note_file(void *context, const char *path) {
    Survey *survey = context;
    if (!survey->seed || !files_named_for_other_seed(path, *survey->seed)) {
        survey->files =
            memory_reserve(survey->files, &survey->capacity, survey->count + 1, sizeof(File));
        survey->files[survey->count++] = (File){.path = survey->paths.size};
        buffer_append(&survey->paths, path, strlen(path) + 1);
    }
}

static const char *path_of(const Survey *survey, size_t index) {
    return (const char *)survey->paths.data + survey->files[index].path;
}

static void look_at_each(Survey *survey, ParallelTask *look) {
    int threads = (int)MIN(1 + survey->count / FILES_A_THREAD, THREADS_MAX);
    parallel_for(survey->count, MIN(threads, os_cpu_count()), look, survey);
}

/* Few saves have a lock beside them, so this asks about those alone. */
static void mark_in_use(SaveList *list, const char *lock) {
    char path[PATH_BYTES];
    files_without_suffix(path, lock, LOCK_SUFFIX);
    for (size_t i = 0; i < list->count; i++) {
        if (strcmp(list->entries[i].path, path) == 0) {
            list->entries[i].in_use = files_in_use(path);
        }
    }
}

/* Spares opening nearly every backup. That of an open world is its game's business. */
static bool is_backup_in_step(const char *backup) {
    char path[PATH_BYTES];
    files_without_suffix(path, backup, BACKUP_SUFFIX);
    return os_path_ends(backup, SAVE_SUFFIX BACKUP_SUFFIX) &&
           (files_in_use(path) || database_same_summary(path, backup));
}

static void look_at_file(void *context, size_t index) {
    Survey *survey = context;
    File *file = &survey->files[index];
    const char *path = path_of(survey, index);
    if (file->entry) {
        entry_read(&survey->list->entries[file->entry - 1], path);
    } else {
        file->stray = files_is_companion(path) && !is_backup_in_step(path);
    }
}

static bool is_covered(const SaveList *list, size_t index) {
    const SaveSummary *summary = &list->entries[index].summary;
    for (size_t i = 0; i < list->count; i++) {
        if (i != index && saves_is_known(&list->entries[i]) &&
            summary_covers(&list->entries[i].summary, summary)) {
            return true;
        }
    }
    return false;
}

/* False if the file is no use. One that is listed has been read in full, since it may hide others.
 */
static bool consider_stray(SaveList *list, const char *path) {
    SaveEntry *entry = entry_add_if_sound(list, path);
    if (!entry) {
        return false;
    }
    Error ignored;
    bool covered = is_covered(list, list->count - 1);
    entry->stray = !covered && saves_examine(entry, &ignored);
    list->count -= !entry->stray;
    return covered || entry->stray;
}

static int compare_digests(const void *left, const void *right) {
    uint64_t a = *(const uint64_t *)left;
    uint64_t b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

/* Nearly every history ends in a state that is listed already, and its file's name says so. */
static void look_at_history(void *context, size_t index) {
    Survey *survey = context;
    History history = history_read(path_of(survey, index));
    survey->files[index].stray =
        history.count > 0 && !bsearch(&history.files[0].digest, survey->digests,
                                      survey->list->count, sizeof(uint64_t), compare_digests);
    free(history.files);
}

static void add_histories(Survey *survey, const char *folder) {
    SaveList *list = survey->list;
    survey->digests = memory_zeroed(list->count, sizeof(uint64_t));
    for (size_t i = 0; i < list->count; i++) {
        survey->digests[i] = list->entries[i].summary.digest;
    }
    qsort(survey->digests, list->count, sizeof(uint64_t), compare_digests);
    char histories[PATH_BYTES];
    Error none;
    files_histories_path(histories, folder);
    survey->count = 0;
    os_list_folder(histories, note_file, survey, &none);
    look_at_each(survey, look_at_history);
    for (size_t i = 0; i < survey->count; i++) {
        History history = survey->files[i].stray ? history_read(path_of(survey, i)) : (History){0};
        size_t tried = 0;
        while (tried < history.count && !consider_stray(list, history.files[tried].path)) {
            tried++;
        }
        free(history.files);
    }
    free(survey->digests);
}

static void add_files(Survey *survey) {
    SaveList *list = survey->list;
    for (size_t i = 0; i < survey->count; i++) {
        if (files_is_save(path_of(survey, i)) && os_path_kind(path_of(survey, i)) == PATH_FILE) {
            survey->files[i].entry = ++list->count;
        }
    }
    list->entries = memory_reserve(NULL, &list->capacity, list->count, sizeof *list->entries);
    look_at_each(survey, look_at_file);
    for (size_t i = 0; i < survey->count; i++) {
        if (survey->files[i].stray) {
            consider_stray(list, path_of(survey, i));
        } else if (os_path_ends(path_of(survey, i), LOCK_SUFFIX)) {
            mark_in_use(list, path_of(survey, i));
        }
    }
}

/* A stray may be covered by one that was found after it. */
static void drop_unwanted(const Survey *survey) {
    SaveList *list = survey->list;
    for (size_t i = list->count; i-- > 0;) {
        SaveEntry *entry = &list->entries[i];
        if ((entry->stray && is_covered(list, i)) ||
            (survey->seed && saves_is_known(entry) && entry->summary.seed != *survey->seed)) {
            memmove(entry, &list->entries[--list->count], sizeof *entry);
        }
    }
}

/* A stray shares the place of the world that it came from, and leads if it is further on. */
static int in_order_of_play(const void *left, const void *right) {
    const SaveEntry *a = left;
    const SaveEntry *b = right;
    if (a->place != b->place) {
        return a->place < b->place ? -1 : 1;
    }
    int64_t lead = a->place < PLAYED_MAX ? a->summary.ticks - b->summary.ticks
                                         : a->summary.saved_at - b->summary.saved_at;
    return lead ? -SIGN(lead) : strcmp(a->path, b->path);
}

static void sort(const char *folder, SaveList *list) {
    Played played;
    played_read(folder, &played);
    for (size_t i = 0; i < list->count; i++) {
        SaveEntry *entry = &list->entries[i];
        entry->place =
            played_place(&played, entry->stray ? NULL : entry->path, entry->summary.lineage);
    }
    if (list->count > 1) {
        qsort(list->entries, list->count, sizeof *list->entries, in_order_of_play);
    }
}

static bool list_folder(const char *folder, const uint64_t *seed, SaveList *list, Error *error) {
    *list = (SaveList){0};
    Survey survey = {.seed = seed, .list = list};
    bool listed = os_list_folder(folder, note_file, &survey, error);
    add_files(&survey);
    add_histories(&survey, folder);
    drop_unwanted(&survey);
    sort(folder, list);
    free(survey.files);
    buffer_free(&survey.paths);
    return listed;
}

bool saves_list(const char *folder, SaveList *list, Error *error) {
    return list_folder(folder, NULL, list, error);
}

bool saves_list_seed(const char *folder, uint64_t seed, SaveList *list, Error *error) {
    return list_folder(folder, &seed, list, error);
}

bool saves_list_latest(const char *folder, SaveList *list, Error *error) {
    Played played;
    played_read(folder, &played);
    if (played.count > 0) {
        bool listed = saves_list_seed(folder, played.worlds[0].seed, list, error);
        const SaveEntry *first = saves_find(list, NULL);
        if (first && first->place == 0) {
            return listed;
        }
        saves_list_free(list);
    }
    return saves_list(folder, list, error);
}

void saves_list_history(const char *folder, const SaveSummary *world, SaveList *list) {
    char path[PATH_BYTES];
    files_history_path(path, folder, world);
    History history = history_read(path);
    *list = (SaveList){0};
    for (size_t i = 0; i < history.count; i++) {
        entry_add_if_sound(list, history.files[i].path);
    }
    free(history.files);
}

void saves_list_free(SaveList *list) {
    free(list->entries);
    *list = (SaveList){0};
}
