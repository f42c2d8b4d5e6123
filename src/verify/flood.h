/* The tiles that can be reached from one by their sides. A Flood owns its arrays. */
#pragma once

#include "world/world.h"

typedef bool TileTest(Level level, TilePoint at, Tile tile);

bool flood_on_foot(Level level, TilePoint at, Tile tile);

typedef struct {
    TileArea bounds;
    bool *reached;
    TilePoint *tiles; /* nearest first; those before `next` have been spread from */
    size_t count, capacity, next;
} Flood;

Flood flood_begin(TileArea bounds, TilePoint from);
/* Spreads from one more tile; false when there are none left. */
bool flood_spread(Flood *flood, World *world, Level level, TileTest *open);
/* Begins, and spreads to the end. */
Flood flood_fill(World *world, Level level, TileArea bounds, TilePoint from, TileTest *open);
void flood_free(Flood *flood);

bool flood_has(const Flood *flood, TilePoint at);
/* Whether it has reached a side of that tile. */
bool flood_touches(const Flood *flood, TilePoint at);
