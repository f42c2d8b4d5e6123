/* Gradient noise in integers, by the block or by the point, with the same value either way. An
 * octave is a lattice of random heights and slopes, blended smoothly. Blending is separable, so a
 * block works along x once for each lattice row, and each of its own rows then costs three
 * multiplies. A point puts the octaves side by side in the lanes instead. */
#pragma once

#include <stddef.h>

#include "base/coords.h"
#include "base/lanes.h"

enum { NOISE_OCTAVES = 16, BLOCK_SIDE = 64 };

/* The spare rows keep planes that are read together from falling on the same lines of the cache. */
typedef Lane Plane[BLOCK_SIDE + 2][BLOCK_SIDE];

/* A block's columns or its rows, for one octave: the keys of the lattice lines before and after
 * each, and how much the heights and slopes of those lines count there. */
typedef struct {
    uint16_t key_before[BLOCK_SIDE], key_after[BLOCK_SIDE];
    Lane fade[BLOCK_SIDE], lean_before[BLOCK_SIDE], lean_after[BLOCK_SIDE];
} Axis;

/* A phase counts lattice cells in its high half and the way across one in its low half. It wraps,
 * so the rim is as good as the start. */
typedef struct {
    uint64_t phase_x[NOISE_OCTAVES], phase_y[NOISE_OCTAVES]; /* at tile 0,0 */
    uint64_t frequency[NOISE_OCTAVES];                       /* phase a tile */
    Lane amplitude[NOISE_OCTAVES];
    Lane sloped[NOISE_OCTAVES]; /* a mask */
} Noise;

typedef struct {
    int32_t spacing; /* tiles */
    int32_t spread;  /* the standard deviation: up to 2300, or 1700 if level */
    bool level;      /* no slopes: half the work, but squarish, so only for roughening another */
} Octave;

void noise_tune(Noise *noise, int32_t index, Octave octave, uint64_t key);

/* Bounds on an octave: how far it is from 0, and how far from the flat blend of the four samples
 * round a tile, if those are at most `step` tiles apart. */
int32_t noise_reach(const Noise *noise, int32_t octave);
int32_t noise_bulge(const Noise *noise, int32_t octave, int32_t step);

/* BLOCK_SIDE samples from that tile on, `step` tiles apart. */
void noise_columns(const Noise *noise, int32_t octave, int64_t x, int64_t step, Axis *columns);
void noise_rows(const Noise *noise, int32_t octave, int64_t y, int64_t step, Axis *rows);

/* Adds an octave to `count` rows of the plane or, given a base, fills them with that plus the
 * octave, which then is not a level one. */
void noise_block(const Noise *noise, int32_t octave, const Axis *columns, const Axis *rows,
                 int32_t count, const Lane *base, Plane plane);
void noise_point(const Noise *noise, TilePoint tile, Lane values[NOISE_OCTAVES]);
