/* How much lamplight falls on each pixel. Lamps are summed at the corners of squares, which lie
 * still in the world, and pixels are blended between those; so a lamp costs a few hundred sums
 * rather than tens of thousands. Pools lasts for a frame, and owns its memory. */
#pragma once

#include "render/scene/light.h"

enum {
    POOL_UNIT = 128, /* a pixel that is fully lit; levels stop at twice this */
    POOL_SQUARE = 8, /* pixels */
};

typedef enum { POOL_WARM, POOL_COOL, POOL_KINDS } PoolKind;

typedef struct {
    SDL_Point first; /* the top left corner, on the canvas or just off it */
    int columns, rows, stride;
    float *sums[POOL_KINDS];
    int16_t *levels; /* of the last two rows that were read */
} Pools;

/* The levels along one row of corners, for each pixel across the canvas and DAPPLE_RUN more. */
typedef struct {
    const int16_t *levels[POOL_KINDS];
} PoolRow;

Pools pools_sum(const Drawing *drawing, const Lamps *lamps);
void pools_free(Pools *pools);

/* It lasts while the next row is read, and no longer. */
PoolRow pools_read(Pools *pools, int row);
