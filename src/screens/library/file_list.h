/* Files that are not saves, for a list on the screen. Zero is empty. */
#pragma once

#include "base/os.h"

typedef struct {
    char *path;
    bool is_folder;
    int64_t date; /* as os_wall_time */
} ListedFile;

typedef struct {
    ListedFile *files;
    size_t count, capacity;
} FileList;

typedef bool FileTest(const char *path, bool is_folder);

/* Adds what passes the test and is not hidden. Files come first, the newest at the top, and then
 * folders by name. */
bool file_list_add(FileList *list, const char *folder, FileTest *test, Error *error);
/* Leaves it empty. */
void file_list_free(FileList *list);
