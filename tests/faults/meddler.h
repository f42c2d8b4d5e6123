/* What people and sync tools do to a saves folder, and a judge of what has survived that owes
 * nothing to the store's own idea of descent: each stretch of play leaves a pin that no other does,
 * so one state descends from another exactly when it has all of its pins. */
#pragma once

#include "support/saving.h"

enum { STRETCHES_MAX = 64, COPIES_MAX = 64, STATES_MAX = 512 };

typedef uint64_t Stretches; /* a bit for each */

typedef struct {
    Stretches states[STATES_MAX];
    size_t count;
} States;

typedef struct {
    Random random;
    char folder[PATH_BYTES];    /* the saves */
    char elsewhere[PATH_BYTES]; /* another machine's, and the copies that are lying about */
    int stretches, copies;
} Meddler;

/* Plays one more, if there are any left. */
void meddler_play(Meddler *meddler, Session *session);
Stretches meddler_stretches(const Sim *sim);
/* Does one thing at random. */
void meddler_meddle(Meddler *meddler);

/* Every sound file anywhere in the folder, but for any that the game never finished writing. */
States meddler_states_on_disk(const Meddler *meddler);
/* Every state that opens from some row of the library. */
States meddler_states_in_library(const Meddler *meddler);
bool states_cover(const States *states, Stretches state);
