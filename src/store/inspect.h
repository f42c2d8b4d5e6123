/* Looking at part of a save, for far less than reading its world costs. Nothing is changed. */
#pragma once

#include "store/database.h"

SaveHealth inspect_summary(const char *path, SaveSummary *summary, Error *error);
bool inspect_thumbnail(const char *path, Buffer *png);
/* See database_check_pages. */
SaveHealth inspect_pages(const char *path);
