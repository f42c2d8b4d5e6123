/* The files of a saves folder: how they are named, and the lock on each save. */
#pragma once

#include "store/save.h"

#define BACKUP_SUFFIX ".backup"
#define DELETED_SUFFIX ".deleted"
#define DELETED_ALONG_SUFFIX ".along" DELETED_SUFFIX /* a checkpoint that went with its world */
#define LOCK_SUFFIX ".lock"

/* A path that nothing uses, with a few letters of the save's name in it for people who look, and a
 * few bits of its seed. */
void files_new_path(char path[PATH_BYTES], const char *folder, const SaveSummary *summary);
/* The same for a file to give away, which is named as nearly like the save as every system allows.
 */
void files_gift_path(char path[PATH_BYTES], const char *folder, const SaveSummary *summary);
/* The folder that holds every history, and the one for this save's. */
void files_histories_path(char path[PATH_BYTES], const char *folder);
void files_history_path(char path[PATH_BYTES], const char *folder, const SaveSummary *summary);
/* Whether the game made that name for another seed. A name of any other form says nothing. */
bool files_named_for_other_seed(const char *path, uint64_t seed);

/* By their names: a save, deleted or not; and any other file that may hold a state, such as a
 * backup, one that was taken for damaged, or what a sync tool makes of the name of either. */
bool files_is_save(const char *path);
bool files_is_companion(const char *path);
/* Whether it is the backup of a save that is there, deleted or not. */
bool files_is_backup_in_use(const char *path);

/* The path that a save had before it was deleted. */
void files_undeleted_path(char original[PATH_BYTES], const char *path);
/* A deleted save keeps the backup that it had. */
void files_backup_path(char backup[PATH_BYTES], const char *path);
/* `path` without that suffix, if it has it. */
void files_without_suffix(char stem[PATH_BYTES], const char *path, const char *suffix);

/* One writer a world. NULL if the save is in use, or its folder cannot be written to. */
Lock *files_lock(const char *path, Error *error);
bool files_in_use(const char *path);

/* Undoes in place what a crash left half written, in the save and its backup, which spares each
 * later reader a copy. The caller holds the lock. */
void files_settle(const char *path);
