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

static bool add_folder(FileList *list, const char *folder, FileTest *test, Error *error) {
    bool listed = os_list_folder(folder, gather, &(Gathering){list, test}, error);
    if (list->count > 1) {
        qsort(list->files, list->count, sizeof(ListedFile), compare_files);
    }
    return listed;
}

typedef struct {
    Chore chore;
    char folders[FILE_LIST_FOLDERS_MAX][PATH_BYTES];
    size_t count;
    FileTest *test;
    FileList found;
    bool failed;
    Error error;
} Reading;

static void read_folders(Chore *chore) {
    Reading *self = (Reading *)chore;
    for (size_t index = 0; index < self->count; index++) {
        self->failed |= !add_folder(&self->found, self->folders[index], self->test, &self->error);
    }
}

static void deliver(Chore *chore, App *app) {
    Reading *self = (Reading *)chore;
    if (!chore->owner) {
        file_list_free(&self->found);
        return;
    }
    *(FileList *)chore->owner = self->found;
    if (self->failed) {
        ui_toast(app->ui, TOAST_TROUBLE, "%s", self->error.message);
    }
}

void file_list_read(FileList *list, App *app, const char *const *folders, size_t count,
                    FileTest *test) {
    static const ChoreType TYPE = {read_folders, deliver};
    Reading *self = chore_create(&TYPE, sizeof *self);
    for (; self->count < count; self->count++) {
        os_path_append(self->folders[self->count], folders[self->count], "");
    }
    self->test = test;
    file_list_free(list);
    chore_start_for(app, &self->chore, list, &list->reading);
}

ListView file_list_begin(const FileList *list, App *app, SDL_Rect area, List *place,
                         int row_height) {
    /* The focus would leave a list that had no rows. */
    ListView view =
        ui_list_begin(app->ui, area, place, list->reading ? 1 : (int)list->count, row_height);
    view.end = MIN(view.end, (int)list->count);
    return view;
}

void file_list_end(const FileList *list, App *app, const ListView *view, const char *emptiness) {
    ui_list_end(app->ui, view);
    if (list->reading) {
        chores_hold(app, "Reading the folder");
    } else if (list->count == 0) {
        ui_list_note(app->ui, view->rows, emptiness);
    }
}

void file_list_free(FileList *list) {
    chore_drop(&list->reading);
    for (size_t index = 0; index < list->count; index++) {
        free(list->files[index].path);
    }
    free(list->files);
    *list = (FileList){0};
}
