/* What the player can be asked to do, and what a tower can lack. Saves hold these ids: add to them,
 * never renumber. */
#pragma once

#include "content/objects.h"
#include "content/sentences.h"

typedef enum {
    ERRAND_LETTER = 0,   /* carry it to whoever lives at another hut */
    ERRAND_BRING = 1,    /* what grows only elsewhere */
    ERRAND_STRAY = 2,    /* find an animal */
    ERRAND_POSTCARD = 3, /* take one of an animal */
    ERRAND_BRIDGE = 4,   /* over a marked span of river */
    ERRAND_SKETCH = 5,
    ERRAND_RIDDLE = 6,
    ERRAND_FISH = 7,
    ERRAND_SEEK = 8,  /* a keeper who has lost the way home */
    ERRAND_STAIR = 9, /* bring stone to rebuild it */
    ERRAND_VAULT = 10,
    ERRAND_CELLAR = 11,
    ERRAND_FLAME = 12, /* carry it from the last tower */
    ERRAND_RUMOUR = 13,
    ERRAND_KIND_COUNT
} ErrandKind;

enum { ERRANDS_OF_DWELLERS = ERRAND_FISH + 1, ERRANDS_COUNTED = ERRAND_STAIR + 1 };

typedef struct {
    SpriteId icon;
    ItemId tool;      /* without which it is not asked */
    bool pointed;     /* the pointer leads to it */
    SentenceId asked; /* by a dweller, in their temper */
    SentenceId told;  /* the plain facts, as a keeper gives them and the journal keeps them */
    SentenceId brief; /* one line, for the pointer */
} ErrandInfo;

typedef enum {
    NEED_NONE = 0,
    NEED_LENS = 1,
    NEED_OIL = 2,
    NEED_WICK = 3,
    NEED_KEY = 4,
    NEED_FIRE_IRON = 5,
    NEED_STAIR = 6,
    NEED_FLAME = 7,
    NEED_KEEPER = 8,
    NEED_HATCH = 9,
    NEED_ROPE = 10,
    NEED_BELL = 11,
    NEED_BELLOWS = 12,
    NEED_COUNT
} NeedId;

/* Something that a riddle can be about. */
typedef struct {
    ObjectId object;
    SentenceId riddle;
} RiddleInfo;

enum { RIDDLE_COUNT = 14, RIDDLE_PACES = 12 };

extern const ErrandInfo ERRANDS[ERRAND_KIND_COUNT];
extern const SentenceId NEEDS[NEED_COUNT];
extern const RiddleInfo RIDDLES[RIDDLE_COUNT];
