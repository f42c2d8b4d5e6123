/* Gradient noise in integers, by the block or by the point, with the same value either way. An
 * octave is a lattice of random heights and slopes, blended smoothly. Blending is separable, so a
 * block works along x once for each lattice row, and each of its own rows then costs three
 * multiplies. A point puts the octaves side by side in the lanes instead. */
#pragma once

#include <stddef.h>

#include "base/coords.h"
#include "gen/lanes.h"

enum { NOISE_OCTAVES = 16, BLOCK_SIDE = 64 };

typedef Lane Plane[BLOCK_SIDE][BLOCK_SIDE];

/* The places of a block's samples: `rows` of BLOCK_SIDE each, `step` tiles apart. */
typedef struct {
    TilePoint corner;
    int64_t step;
    int32_t rows;
} Grid;

/* A phase counts lattice cells in its high half and the way across one in its low half. It wraps,
 * so the rim is as good as the start. */
typedef struct {
    uint64_t phase_x[NOISE_OCTAVES], phase_y[NOISE_OCTAVES]; /* at tile 0,0 */
    uint64_t frequency[NOISE_OCTAVES];                       /* phase a tile */
    Lane amplitude[NOISE_OCTAVES];
} Noise;

/* `spacing` is in tiles. `spread` is the standard deviation, up to 2300; no value is beyond 3.6
 * times that. */
void noise_tune(Noise *noise, int32_t octave, int32_t spacing, int32_t spread, uint64_t key);

/* Fills the plane with one octave plus *base or, if that is NULL, adds the octave to it. */
void noise_block(const Noise *noise, int32_t octave, Grid grid, const Lane *base, Plane plane);
void noise_point(const Noise *noise, TilePoint tile, Lane values[NOISE_OCTAVES]);
