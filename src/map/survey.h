/* One square patch of a map before it is coloured: what lies under each pixel, and whether it has
 * been explored. It has a margin all round, so that shores and slopes join up between patches. The
 * caller owns it; it is too large for the stack. */
#pragma once

#include "map/paint.h"

enum {
    MAP_PATCH = 128, /* pixels each way */
    MAP_MARGIN = 4,
    MAP_SPAN = MAP_PATCH + 2 * MAP_MARGIN,
    MAP_SAMPLES = MAP_SPAN * MAP_SPAN,
};

typedef struct {
    TilePoint corner; /* of sample 0, in the margin */
    int64_t scale;
    bool underground;
    uint8_t known[MAP_SAMPLES]; /* 1 where the pixel touches an explored room */
    uint8_t ground[MAP_SAMPLES], object[MAP_SAMPLES], biome[MAP_SAMPLES], cover[MAP_SAMPLES];
    uint8_t height[MAP_SAMPLES];
} MapSurvey;

/* x and y run from -MAP_MARGIN to MAP_PATCH + MAP_MARGIN - 1. */
static inline int map_sample(int x, int y) {
    return (y + MAP_MARGIN) * MAP_SPAN + x + MAP_MARGIN;
}

/* `corner` is the tile of pixel 0,0. False, with only `known` filled, if none of it is explored. */
bool map_survey(MapSurvey *survey, const MapSource *source, TilePoint corner, int64_t scale);

/* The tiles that hold the explored rooms of one ROW_EXPLORED block, as below. */
bool map_block_bounds(Row block, TilePoint *low, TilePoint *high);
/* The tiles that hold all of a level's explored rooms, both corners included; false if there are
 * none. */
bool map_explored_bounds(const Ledger *ledger, Level level, TilePoint *low, TilePoint *high);
