/* What can be fished up. Saves hold these ids: add to them, never renumber. */
#pragma once

#include "content/haunts.h"
#include "content/sentences.h"
#include "content/sprites.h"

typedef enum {
    CATCH_NONE = 0,
    CATCH_MINNOW = 1,
    CATCH_TROUT = 2,
    CATCH_CRAYFISH = 3,
    CATCH_EEL = 4,
    CATCH_SALMON = 5,
    CATCH_GRAYLING = 6,
    CATCH_CHAR = 7,
    CATCH_STURGEON = 8,
    CATCH_ROACH = 9,
    CATCH_PERCH = 10,
    CATCH_CARP = 11,
    CATCH_PIKE = 12,
    CATCH_CATFISH = 13,
    CATCH_KOI = 14,
    CATCH_LEAFFISH = 15,
    CATCH_BOOT = 16,
    CATCH_SARDINE = 17,
    CATCH_FLOUNDER = 18,
    CATCH_LOBSTER = 19,
    CATCH_OCTOPUS = 20,
    CATCH_PUFFER = 21,
    CATCH_SEAHORSE = 22,
    CATCH_PARROTFISH = 23,
    CATCH_MACKEREL = 24,
    CATCH_FLYING_FISH = 25,
    CATCH_SUNFISH = 26,
    CATCH_SWORDFISH = 27,
    CATCH_JELLY = 28,
    CATCH_OARFISH = 29,
    CATCH_CAVEFISH = 30,
    CATCH_OLM = 31,
    CATCH_EMBERFIN = 32,
    CATCH_COUNT
} CatchId;

typedef enum { WATER_RIVER, WATER_LAKE, WATER_SHORE, WATER_SEA, WATER_CAVE, WATER_COUNT } Water;

/* How it behaves on the line. */
typedef enum {
    MANNER_DRIFTING,
    MANNER_DARTING,
    MANNER_DIVING,
    MANNER_LEAPING,
    MANNER_WEAVING,
    MANNER_HEAVY,
    CATCH_MANNER_COUNT
} CatchManner;

enum { CATCH_STRENGTH_MAX = 3 };

typedef struct {
    const char *name;
    SpriteId sprite; /* 32 x 16, facing left, with two frames of swimming */
    SentenceId about;
    Water water;
    Haunt haunt;
    CatchManner manner;
    int16_t strength;    /* from 1 */
    int16_t plenty;      /* its weight among those that could bite */
    int16_t least, most; /* centimetres */
} CatchInfo;

extern const CatchInfo CATCHES[CATCH_COUNT];
