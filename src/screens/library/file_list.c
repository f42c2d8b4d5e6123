#include "screens/library/file_list.h"

#include <SDL.h>

#include "base/memory.h"
#include "base/numbers.h"

typedef struct {
    FileList *list;
    FileTest *test;
} Gathering;

static void gather(void *context, const char *path) {
    Gathering *gathering = context;
    FileList *list = gathering->list;
    PathKind kind = os_path_kind(path);
    if (*os_path_name(path) == '.' || (kind != PATH_FILE && kind != PATH_FOLDER) ||
        !gathering->test(path, kind == PATH_FOLDER)) {
        return;
    }
    Buffer copy = {0};
    buffer_print(&copy, "%s", path);
    list->files = memory_reserve(list->files, &list->capacity, list->count + 1, sizeof(ListedFile));
    list->files[list->count++] =
        (ListedFile){(char *)copy.data, kind == PATH_FOLDER, os_file_wall_time(path)};
}

static int compare_files(const void *left, const void *right) {
    const ListedFile *a = left;
    const ListedFile *b = right;
    if (a->is_folder != b->is_folder) {
        return a->is_folder ? 1 : -1;
    }
    return a->is_folder || a->date == b->date ? SDL_strcasecmp(a->path, b->path)
                                              : SIGN(b->date - a->date);
}

bool file_list_add(FileList *list, const char *folder, FileTest *test, Error *error) {
    bool listed = os_list_folder(folder, gather, &(Gathering){list, test}, error);
    if (list->count > 1) {
        qsort(list->files, list->count, sizeof(ListedFile), compare_files);
    }
    return listed;
}

void file_list_free(FileList *list) {
    for (size_t index = 0; index < list->count; index++) {
        free(list->files[index].path);
    }
    free(list->files);
    *list = (FileList){0};
}
