/* The files that belong to a save: how a new one is named, its lock, its backup, and the copy that
 * is kept of a damaged one. Those that write expect the caller to hold the lock. */
#pragma once

#include "store/snapshot.h"

#define DELETED_SUFFIX ".deleted"

/* A path that nothing uses, with a few plain letters of the save's name in it for people who look,
 * and a few bits of its seed. */
void files_new_path(char path[PATH_BYTES], const char *folder, const SaveSummary *summary);
/* Whether files_new_path made that name for another seed. A name of any other form says nothing. */
bool files_named_for_other_seed(const char *path, uint64_t seed);

/* One writer a world. NULL if the save is in use, or its folder cannot be written to. */
Lock *files_lock(const char *path, Error *error);
bool files_in_use(const char *path);

/* Undoes in place what a crash left half written, in the save and its backup, which spares each
 * later reader a copy. */
void files_settle(const char *path);

void files_backup_path(char backup[PATH_BYTES], const char *path);
/* Makes the backup anew from the save, but only if the save reads back whole and sound. */
bool files_back_up(const char *path, Error *error);
/* Gives the backup the changes that the save has just taken, so it costs no more than they did and
 * owes nothing to the save's own bytes. False if it is not in step, and needs files_back_up. */
bool files_back_up_changes(const char *path, const Snapshot *snapshot);
/* Reads all of the backup: whether it is sound and holds the world that `summary` describes. */
bool files_backup_matches(const char *path, const SaveSummary *summary);

/* Copies the file, if there is one, to a name of its own beside it. */
bool files_keep_damaged(const char *path, Error *error);

/* Removes for good, with their backups, the saves that at that wall time are a month deleted. */
bool files_purge(const char *folder, int64_t now, Error *error);
