/* The saves folder, as the screens see it. File names are the store's business: a name that a
 * player gives is only ever text inside a save, so any name is safe and two may be the same. These
 * calls wait for the disk, so they are for menus. */
#pragma once

#include "store/save.h"

typedef struct {
    char path[PATH_BYTES];
    /* From the summary alone; damage deeper in shows when it is opened. See saves_examine. */
    SaveHealth health;
    /* Unless sound: the backup's, or else all zero but for the file's name and date. */
    SaveSummary summary;
    bool in_use;     /* open in a game, which may be this one: compare with game_path */
    bool has_backup; /* only when damaged: saves_recover brings back summary.saved_at */
} SaveEntry;

/* Owns its entries; the latest saved comes first. */
typedef struct {
    SaveEntry *entries;
    size_t count, capacity;
} SaveList;

/* A folder that does not exist is empty. Free the list even after a failure. */
bool saves_list(const char *folder, SaveList *list, Error *error);
void saves_list_free(SaveList *list);

/* Reads the whole save and updates the entry; false, with the reason, unless it is sound. Call it
 * when a save fails to open, then offer saves_recover if has_backup. */
bool saves_examine(SaveEntry *entry, Error *error);
/* Appends the PNG; false if there is none. Cheap enough for the entries in view. */
bool saves_thumbnail(const SaveEntry *entry, Buffer *png);

/* Borrowed from the list, or NULL: the live world played last, of that seed (and arrival) or, if
 * `seed` is NULL, of any. It may be damaged with a backup, so that the player is offered that. */
const SaveEntry *saves_find(const SaveList *list, const Seed *seed);
/* The same with no list, for starting up: it opens only the files whose date and name allow them to
 * be the one. The path is empty if there is none. */
bool saves_look_up(const char *folder, const Seed *seed, SaveEntry *found, Error *error);
/* Fills `seeds` with different seeds as typed, latest first, borrowed. Returns how many. */
size_t saves_recent_seeds(const SaveList *list, const char **seeds, size_t limit);

/* These three refuse a world that is in use; game_rename names the open one. */
bool saves_rename(const char *path, const char *name, Error *error);
/* Puts the backup in the save's place, and keeps the damaged file beside it. */
bool saves_recover(const char *path, Error *error);
/* The file is only set aside, for a month, and saves_undelete with the same path brings it back. */
bool saves_delete(const char *path, Error *error);
bool saves_undelete(const char *path, Error *error);

/* Writes a save to a new file in the folder, with its backup. */
bool saves_add(const char *folder, const Save *save, char path[PATH_BYTES], Error *error);

/* The fewest ticks in which the third beacon of a seed was lit from its camp, or 0. The game
 * records it for every seed, the daily one included, apart from any save. */
int64_t saves_best_time(const char *folder, uint64_t seed);
/* Keeps the time if it is better. */
bool saves_offer_time(const char *folder, uint64_t seed, int64_t ticks, Error *error);
