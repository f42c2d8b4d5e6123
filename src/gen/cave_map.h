/* One whole cave floor as it is being made; private to the cave files. The layout is dug first,
 * from its own stream, and decoration may only add to tiles that the layout left free. */
#pragma once

#include "base/random.h"
#include "gen/cave.h"

enum {
    CAVE_CELL_WIDTH = 24, /* tiles; a cell holds one chamber */
    CAVE_CELL_HEIGHT = 16,
    CAVE_COLUMNS_MAX = 4,
    CAVE_ROWS_MAX = 3,
    CAVE_WIDTH_MAX = CAVE_COLUMNS_MAX * CAVE_CELL_WIDTH,
    CAVE_HEIGHT_MAX = CAVE_ROWS_MAX * CAVE_CELL_HEIGHT,
};

/* Tiles from the top left of the floor's bounds. */
typedef struct {
    int32_t x, y;
} CavePoint;

typedef struct {
    uint8_t ground, object;
    bool kept; /* must stay free: a corridor, or the way to something */
} CaveTile;

typedef struct {
    CaveFloor floor;
    CaveTile tiles[CAVE_HEIGHT_MAX][CAVE_WIDTH_MAX];
} CaveMap;

void cave_dig(uint64_t seed, Level level, CaveMap *map);
void cave_decorate(CaveMap *map, Random *decoration);

Random cave_random(uint64_t seed, Stream stream, Level level);
/* True for a bare tile whose neighbours could all still reach one another without it. */
bool cave_can_block(const CaveMap *map, CavePoint point);
