/* The one rule of the store: a sound state is never destroyed or hidden unless what replaces it
 * descends from it. Whatever replaces or removes a file in the saves folder calls keep_make_way
 * first, and list.c shows every state that no listed one descends from. */
#pragma once

#include "store/save.h"

typedef enum {
    KEEP_AS_WORLD,      /* it came from elsewhere: list it beside ours */
    KEEP_AS_CHECKPOINT, /* the player went back from it: list it beneath its world */
    KEEP_AS_OLD,        /* the same, for the past of a history, which a deleted save may cover */
} KeepAs;

/* Who is making way. */
typedef struct {
    const char *folder;
    const SaveSummary *heir; /* the state that comes instead */
    KeepAs keep_as;
    Buffer *news; /* gains a line for the player about whatever is kept; may be NULL */
} Succession;

/* True once the file at `path`, if there is one, can go with nothing lost: the heir or another save
 * descends from it, or it has been copied to a file of its own. So is one that is damaged, or from
 * a newer version. */
bool keep_make_way(Succession succession, const char *path, Error *error);
/* The same, and then writes `save`, which is the heir, in its place. */
bool keep_replace(const char *folder, const char *path, const Save *save, Buffer *news,
                  Error *error);
/* Removes what is left over from `heir`'s own past, such as the backup of a file that was renamed.
 * It would otherwise be listed once its descent had been forgotten. */
void keep_sweep(const char *folder, const SaveSummary *heir);
