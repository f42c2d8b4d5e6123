/* What the sea carries and shows, and what lies buried under a sketch. None of these ids is
 * stored. */
#pragma once

#include <stddef.h>

#include "base/random.h"
#include "content/items.h"

typedef enum {
    FLOTSAM_DRIFTWOOD,
    FLOTSAM_CRATE,
    FLOTSAM_CASK,
    FLOTSAM_FLOAT,
    FLOTSAM_WRACK,
    FLOTSAM_BOTTLE,
    FLOTSAM_COUNT
} FlotsamKind;

enum { HOARD_STACKS_MAX = 10 };

/* One of these stacks is found. Unused ones come last. */
typedef struct {
    Stack stacks[HOARD_STACKS_MAX];
} Hoard;

typedef struct {
    SpriteId sprite;
    Hoard holds;
} FlotsamInfo;

typedef enum {
    SIGHT_NONE,
    SIGHT_WHALE,
    SIGHT_DOLPHINS,
    SIGHT_FLYING_FISH,
    SIGHT_BIRDS,
    SIGHT_JELLIES, /* which glow by night */
    SIGHT_COUNT
} SightKind;

typedef struct {
    int32_t share;        /* of a hundred rooms that have the water for it */
    int32_t across, down; /* tiles of water that it needs on each side */
    bool deep;            /* shallows will not do */
    int32_t round_ticks;  /* after which it does it all again */
} SightInfo;

/* Ticks into a whale's round. */
enum {
    WHALE_RISES = 60,
    WHALE_BLOWS = 110,
    WHALE_ROLLS = 220,
    WHALE_DIVES = 340,
    WHALE_SLAPS = 450,
    WHALE_GONE = 530,
};

extern const FlotsamInfo FLOTSAM[FLOTSAM_COUNT];
extern const SightInfo SIGHTS[SIGHT_COUNT];
/* A buried chest has a stack from each. */
extern const Hoard BURIED[COST_STACKS_MAX - 1];

Stack hoard_draw(const Hoard *hoard, Random *random);
