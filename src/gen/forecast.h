/* Says which biomes each block of a tract may have, from the terrain at every so many tiles. It
 * never leaves out one that is there, so a search can pass over the other blocks unmade. */
#pragma once

#include "gen/generator.h"

enum {
    FORECAST_SAMPLES = 4, /* from one block to the next, each way */
    TRACT_BLOCKS = (BLOCK_SIDE - 1) / FORECAST_SAMPLES,
    TRACT_WIDTH = TRACT_BLOCKS * BLOCK_SIDE, /* tiles */
    TRACT_HEIGHT = TRACT_BLOCKS * BLOCK_ROWS,
};

typedef struct {
    BiomeSet possible[TRACT_BLOCKS][TRACT_BLOCKS];
    Axes columns, rows;
} Forecast;

/* `tract` is at most a whole one. `block` is only worked in. */
void forecast_make(Forecast *forecast, const Generator *generator, TileArea tract, Block *block);
