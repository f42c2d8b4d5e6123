/* What the use key can do. Saves hold these ids: add to them, never renumber. A feature gives each
 * its rule (see sim/feature.h). */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    VERB_NONE = 0,
    VERB_CHOP = 1,
    VERB_MINE = 2,
    VERB_PICK = 3,
    VERB_OPEN = 4,
    VERB_UNLOCK = 5,
    VERB_READ = 6,
    VERB_WRITE = 7,
    VERB_REST = 8,
    VERB_LIGHT = 9,
    VERB_VISIT = 10,
    VERB_DESCEND = 11,
    VERB_ASCEND = 12,
    VERB_KINDLE = 13,
    VERB_BUILD = 14,
    VERB_TAKE_UP = 15,
    VERB_EAT = 16,
    VERB_GATHER = 17,
    VERB_DIG = 18,
    VERB_TEND = 19,
    VERB_SOW = 20,
    VERB_HARVEST = 21,
    VERB_CAST = 22,
    VERB_COLLECT = 23,
    VERB_HOIST = 24,
    VERB_UNEARTH = 25,
    VERB_OFFER = 26,
    VERB_PET = 27,
    VERB_RIDE = 28,
    VERB_SIT = 29,
    VERB_ADMIRE = 30,
    VERB_DELVE = 31,
    VERB_TALK = 32,
    VERB_INVITE = 33,
    VERB_COAX = 34,
    VERB_SEARCH = 35,
    VERB_TAKE_FLAME = 36,
    VERB_FILL = 37,
    VERB_PEG = 38,
    VERB_RING = 39,
    VERB_MOW = 40,
    VERB_TIE = 41,
    VERB_COUNT
} Verb;

typedef struct {
    bool clears; /* it opens a way, so a walk or a held key goes on with it */
    bool lays;   /* it cannot be done underfoot; a held key does it again, and nothing else */
    bool quick;  /* enough to be done at a run */
    bool plays;  /* a move in a game, which a click underfoot means before anything else */
} VerbInfo;

extern const VerbInfo VERBS[VERB_COUNT];

/* Before a held key does it again. */
int32_t verb_ticks(Verb verb);
/* Holding goes on with the work it began. It never undoes that work, eats the whole store or takes
 * the stairs back. */
bool verb_follows(Verb first, Verb next);
