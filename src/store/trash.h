/* Deleting. A deleted save is only renamed, and is listed with `deleted` set until it is erased. */
#pragma once

#include "store/saves.h"

enum { TRASH_DAYS = 31, TRASH_ALWAYS_KEPT = 20 };

/* A world takes its checkpoints along, unless another copy of it remains. One that is in use is
 * refused. Afterwards the save is at its path with DELETED_SUFFIX. */
bool trash_put(const char *path, Error *error);
/* Brings back a deleted save, and what went with it, under a new name if its own has been taken. */
bool trash_restore(const char *deleted, char path[PATH_BYTES], Error *error);
/* For good, with what went with it, its backup and its history. */
bool trash_erase(const char *deleted, Error *error);
/* Erases what is TRASH_DAYS deleted at that wall time. The latest few are spared, so a wrong clock
 * cannot take what was deleted a moment ago. */
bool trash_purge(const char *folder, int64_t now, Error *error);

/* Whether `other` is a deleted checkpoint that went along with the deleted `world`. */
bool trash_went_with(const SaveEntry *world, const SaveEntry *other);
