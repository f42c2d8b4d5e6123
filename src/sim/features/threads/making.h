/* Finding in the real land what an errand needs. Whatever is chosen has been looked at, so that all
 * that is said of it is true. Each maker fills in the thread, or gives false. */
#pragma once

#include "sim/core/path.h"
#include "sim/features/threads/private.h"

enum {
    NEAR = 50, /* tiles: far enough to be a small journey... */
    FAR = 130, /* ...and near enough to be a small one */
    FURTHEST = 260,
    TRIES = 48,
};

#define ALL_MEANS ((Means){true, true, true})

typedef struct {
    Sim *sim;
    Thread *thread;
    Random *dice;
    TilePoint from;
} Making;

typedef bool Maker(Making making);

static inline Tile making_tile(Making making, TilePoint tile) {
    return world_tile(making.sim->world, OUTDOORS, tile);
}

/* At random, between those distances. */
TilePoint making_somewhere(Making making, TilePoint middle, int32_t least, int32_t most);

/* at_places.c */
Maker make_letter, make_seek, make_stray, make_riddle, make_rumour, make_vault;
/* at_play.c */
Maker make_game, make_house, make_sow, make_friend;
/* in_the_land.c */
Maker make_bring, make_stair, make_postcard, make_bridge, make_fish, make_sketch, make_chart,
    make_flame;
