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
} Pools;

/* The levels along one row of corners, for up to GRAIN_SIZE pixels. */
typedef struct {
    int16_t levels[POOL_KINDS][GRAIN_SIZE + 2 * POOL_SQUARE];
    int skipped; /* levels before the first that was asked for */
    bool lit[POOL_KINDS];
} PoolRow;

Pools pools_sum(const Drawing *drawing, const Lamps *lamps);
void pools_free(Pools *pools);

void pools_read(const Pools *pools, int row, int left, int count, PoolRow *into);
