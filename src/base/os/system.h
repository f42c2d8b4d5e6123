/* What common.c and the file of each system ask of one another. The build picks one system. */
#pragma once

#include <time.h>

#include "base/os.h"

/* Each of these ends a folder's name in a path. */
extern const char SYSTEM_SEPARATORS[];

/* Of the start of a path that has no folder above it, such as "/" or "C:/"; 0 if it is relative. */
size_t system_root_length(const char *path);
struct tm system_calendar(int64_t wall_time, bool local);

/* An unused name beside `target`, under which to write what will replace it. */
void path_of_draft(char draft[PATH_BYTES], const char *target);
