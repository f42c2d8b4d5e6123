/* What the player can be asked to do, and what a tower can lack. Saves hold these ids: add to them,
 * never renumber. */
#pragma once

#include "content/games.h"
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
    ERRAND_PAGES = 8, /* these ten are games */
    ERRAND_FLOCK = 9,
    ERRAND_LAMPS = 10,
    ERRAND_SURVEY = 11,
    ERRAND_BELLS = 12,
    ERRAND_RACE = 13,
    ERRAND_REGATTA = 14,
    ERRAND_TRAIL = 15,
    ERRAND_MEADOW = 16,
    ERRAND_STRINGS = 17,
    ERRAND_SOW = 18,    /* a row of beds */
    ERRAND_FRIEND = 19, /* win a companion */
    ERRAND_CHART = 20,  /* work out from clues where something is buried */
    ERRAND_SEEK = 21,   /* a keeper who has lost the way home */
    ERRAND_STAIR = 22,  /* bring stone to rebuild it */
    ERRAND_HOUSE = 23,  /* a closed room, with one thing in it */
    ERRAND_VAULT = 24,
    ERRAND_CELLAR = 25,
    ERRAND_FLAME = 26, /* carry it from the last tower */
    ERRAND_RUMOUR = 27,
    ERRAND_KIND_COUNT
} ErrandKind;

enum { ERRANDS_OF_DWELLERS = ERRAND_CHART + 1, ERRANDS_COUNTED = ERRAND_HOUSE + 1 };

typedef struct {
    const char *title;
    SpriteId icon;
    SentenceId asked;   /* by a dweller, in their temper */
    SentenceId told;    /* the plain facts, as a keeper gives them and the journal keeps them */
    SentenceId brief;   /* one line, for the pointer */
    ErrandKind instead; /* for a tower whose country has no such thing; these lead to the cellar */
    ItemId tool;        /* without which it is not asked */
    GameId game;
    bool unpointed; /* the pointer does not lead to it */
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
    NEED_BOOK = 13,
    NEED_COMPASS = 14,
    NEED_EMBER = 15,
    NEED_COUNT
} NeedId;

/* What cannot be picked up and carried has a stand-in that can. */
static inline NeedId need_spare(NeedId need) {
    return need == NEED_STAIR    ? NEED_ROPE
           : need == NEED_FLAME  ? NEED_FIRE_IRON
           : need == NEED_KEEPER ? NEED_BELL
                                 : need;
}

/* Something that a riddle can be about. */
typedef struct {
    ObjectId object;
    SentenceId riddle;
} RiddleInfo;

enum { RIDDLE_COUNT = 14, RIDDLE_PACES = 12 };

extern const ErrandInfo ERRANDS[ERRAND_KIND_COUNT];
/* How a need comes to hand, when nobody is there to give it; may be SAY_NOTHING. */
extern const SentenceId MENDINGS[ERRAND_KIND_COUNT];
extern const SentenceId NEEDS[NEED_COUNT];
extern const RiddleInfo RIDDLES[RIDDLE_COUNT];
