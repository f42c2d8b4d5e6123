/* Where the fish are. A rise is a fish that shows itself for a minute: a function of the seed, the
 * patch and the tick, less those that have been hooked. All of this is of the player's level. */
#pragma once

#include "content/catches.h"
#include "sim/features/haunts/haunts.h"

enum {
    RISE_TICKS = 60 * TICKS_PER_SECOND,
    HEFTS = 3,
    CAST_TILES = 5, /* the furthest */
};

typedef struct {
    TilePoint tile;
    int32_t key;  /* tells it from others; never 0 */
    int32_t heft; /* which third of its kind's sizes it is in, from 0 */
    int32_t age;  /* ticks */
} Rise;

/* Water with nothing built on it or standing in it. */
bool waters_are_open(const Sim *sim, TilePoint tile);
/* Of an open tile. It runs the generator, so is not for every frame. */
Water waters_kind(const Sim *sim, TilePoint tile);
/* One of those whose water and haunt hold there now. Any not yet caught are likelier. */
CatchId waters_draw_catch(const Sim *sim, TilePoint tile, Random *random);

bool waters_rise(const Sim *sim, PatchPoint patch, Rise *rise);
/* The one that a cast from there, facing that way, would go to. */
bool waters_aim(const Sim *sim, TilePoint from, Direction facing, Rise *rise);
/* The tile that the use key asks about first. */
TilePoint waters_faced(TilePoint from, Direction facing);

typedef struct {
    TilePoint tile;
    Direction facing;
} Stand;

/* Where to cast at a rise from: near the player, and dry if they are. False if there is nowhere. It
 * does not ask whether there is a way there. */
bool waters_stand(const Sim *sim, Rise rise, Stand *stand);
