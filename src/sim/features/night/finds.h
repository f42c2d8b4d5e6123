/* What wonders leave lying outdoors. Only the last few are kept. */
#pragma once

#include "content/wonders.h"
#include "sim/core/core.h"

enum { FINDS_MAX = 12 };

typedef struct {
    WonderId giver; /* WONDER_NONE in a free slot; those come last */
    TilePoint tile;
} Find;

/* The newest first. */
typedef struct {
    Find list[FINDS_MAX];
} Finds;

void finds_add(Finds *finds, Find find);
void finds_remove(Finds *finds, int32_t index);
/* Its index, or -1. */
int32_t finds_at(const Finds *finds, TilePoint tile);
int32_t finds_count_near(const Finds *finds, WonderId giver, TilePoint tile);

typedef struct {
    int32_t least, most; /* steps from the player */
    TilePoint toward;    /* an offset to lean to, or zero */
    bool in_room;        /* the player's own, where both views show it */
} Placing;

/* Clear ground with no find on it, that the player can get to as they are. */
bool finds_choose_tile(const Sim *sim, const Finds *finds, Placing placing, TilePoint *tile);
