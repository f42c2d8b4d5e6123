/* The saves folder, as the screens see it. File names are the store's business: a name that a
 * player gives is only ever text inside a save, so any name is safe. These calls wait for the disk,
 * so they are for menus. */
#pragma once

#include "store/save.h"

/* Ends the name of the checkpoint that is made of a world when it goes back to another state. */
#define LEFT_ENDING " (before loading)"

typedef struct {
    char path[PATH_BYTES];
    /* From the summary alone; damage deeper in shows when it is opened. See saves_examine. */
    SaveHealth health;
    /* Unless sound: the backup's, or else all zero but for the file's name and date. */
    SaveSummary summary;
    bool in_use;     /* open in a game, which may be this one: compare with session_path */
    bool has_backup; /* only when damaged: saves_recover brings back the state in `summary` */
    bool deleted;
    /* A state that no save descends from, found in a backup, a history or the like. saves_adopt
     * makes a save of it. */
    bool stray;
    size_t place; /* in the order of play */
} SaveEntry;

/* Owns its entries. The one played last comes first, then those never played here, by date. */
typedef struct {
    SaveEntry *entries;
    size_t count, capacity;
} SaveList;

/* Changes nothing. A folder that does not exist is empty. Free the list even after a failure. */
bool saves_list(const char *folder, SaveList *list, Error *error);
/* The same for one seed, opening only the files whose names allow them to be of it. It includes
 * those of which nothing is known. */
bool saves_list_seed(const char *folder, uint64_t seed, SaveList *list, Error *error);
/* At least the world played last, and no more than it takes to be sure of that. */
bool saves_list_latest(const char *folder, SaveList *list, Error *error);
/* The sound states in that world's history, the latest first. */
void saves_list_history(const char *folder, const SaveSummary *world, SaveList *list);
void saves_list_free(SaveList *list);

/* Reads the whole save and updates the entry; false, with the reason, unless it is sound. Call it
 * when a save fails to open, then offer saves_recover if has_backup. */
bool saves_examine(SaveEntry *entry, Error *error);
/* Appends the PNG; false if there is none. Cheap enough for the entries in view. */
bool saves_thumbnail(const SaveEntry *entry, Buffer *png);

/* Of a file that is neither sound nor backed up, nothing is known, not even that it is a world. */
bool saves_is_known(const SaveEntry *entry);
/* Whether it can be played on from: it is known, and neither a checkpoint nor deleted. Unless
 * `seed` is NULL, it must also have begun as that seed does. */
bool saves_is_world(const SaveEntry *entry, const Seed *seed);
/* The first such, borrowed, or NULL. */
const SaveEntry *saves_find(const SaveList *list, const Seed *seed);
/* Whether a seed could be meant for it: to go on with, or if it names a place, to pin that in. */
bool saves_is_on_offer(const SaveEntry *entry, const Seed *seed);
/* Fills `seeds` with different seeds as typed, latest first, borrowed. Returns how many. */
size_t saves_recent_seeds(const SaveList *list, const char **seeds, size_t limit);
/* Whether a listed world is called that. The second numbers the name if so. */
bool saves_has_name(const SaveList *list, const char *name);
void saves_make_name_unique(const SaveList *list, SaveSummary *summary);

/* Whether its path leaves room for that of a save. */
bool saves_folder_fits(const char *folder, Error *error);
/* Writes a save to a new file in the folder, with its backup. */
bool saves_add(const char *folder, const Save *save, char path[PATH_BYTES], Error *error);
/* Makes a save of a stray, and updates its entry. Any other entry is left as it is. */
bool saves_adopt(const char *folder, SaveEntry *entry, Error *error);
/* Writes any sound state to a new file in exports/, named for a friend to read. */
bool saves_export(const char *folder, const char *from, char path[PATH_BYTES], Error *error);

/* These refuse a world that is in use; session_rename names the open one. */
bool saves_rename(const char *path, const char *name, Error *error);
/* Puts the backup, or else the latest sound state of the history, in the place of a damaged save,
 * which is kept beside it. */
bool saves_recover(const char *path, Error *error);

/* Adds a line for the player to `news`, unless that is NULL or has it already. */
void saves_tell(Buffer *news, const char *format, ...) PRINTF_LIKE(2);

/* The fewest ticks in which the third beacon of a seed was lit from its camp, or 0. The game
 * records it for every seed, the daily one included, apart from any save. */
int64_t saves_best_time(const char *folder, uint64_t seed);
/* Keeps the time if it is better. */
bool saves_offer_time(const char *folder, uint64_t seed, int64_t ticks, Error *error);
