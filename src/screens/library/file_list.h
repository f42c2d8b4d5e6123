/* Files that are not saves, for a list on the screen. Zero is empty. */
#pragma once

#include "screens/common/chores.h"

enum { FILE_LIST_FOLDERS_MAX = 2 };

typedef struct {
    char *path;
    bool is_folder;
    int64_t date; /* as os_wall_time */
} ListedFile;

typedef struct {
    ListedFile *files;
    size_t count, capacity;
    Chore *reading; /* and until it is done, there are none */
} FileList;

typedef bool FileTest(const char *path, bool is_folder);

/* Starts afresh with what passes the test and is not hidden. Files come first, the newest at the
 * top, and then folders by name. */
void file_list_read(FileList *list, App *app, const char *const *folders, size_t count,
                    FileTest *test);
/* As ui_list_begin and ui_list_end. They hold the screen while the list is being read, and then say
 * so if it is empty. */
ListView file_list_begin(const FileList *list, App *app, SDL_Rect area, List *place,
                         int row_height);
void file_list_end(const FileList *list, App *app, const ListView *view, const char *emptiness);
/* Leaves it empty. */
void file_list_free(FileList *list);
