#include "gen/noise.h"

#include "base/random.h"

enum { ONE = INT16_MAX, AMPLITUDE_PER_SPREAD = 14 };

/* A place along one axis: the lattice lines before and after it, and how much their heights and
 * slopes count there. */
typedef struct {
    uint16_t key_before, key_after;
    Lane fade, lean_before, lean_after;
} Between;

/* The same for a block's columns or rows, laid out for the lanes. */
typedef struct {
    uint16_t key_before[BLOCK_SIDE], key_after[BLOCK_SIDE];
    Lane fade[BLOCK_SIDE], lean_before[BLOCK_SIDE], lean_after[BLOCK_SIDE];
} Axis;

/* A lattice row blended along x: its height, and its slope along y. */
typedef struct {
    Lane height, slope;
} Ridge;

typedef struct {
    Lane height[BLOCK_SIDE], slope[BLOCK_SIDE];
} Strip;

void noise_tune(Noise *noise, int32_t octave, int32_t spacing, int32_t spread, uint64_t key) {
    noise->phase_x[octave] = hash_point(key, octave, 0);
    noise->phase_y[octave] = hash_point(key, octave, 1);
    noise->frequency[octave] = ((UINT64_C(1) << 32) / (uint64_t)spacing) | 1;
    noise->amplitude[octave] = lane(spread * AMPLITUDE_PER_SPREAD);
}

LANEWISE Between between(uint64_t phase) {
    uint32_t cell = (uint32_t)(phase >> 32);
    Lane way = lane((int)((uint32_t)phase >> 17));
    Lane square = lane_scale(way, way);
    Lane fade = lane_min(3 * square - 4 * lane_scale(square, way), ONE / 2);
    return (Between){lane_key(cell), lane_key(cell + 1), lane(2 * fade),
                     lane(2 * lane_scale(way, ONE - 2 * fade)),
                     lane(2 * lane_scale(way - ONE, 2 * fade))};
}

LANEWISE Between axis_at(const Axis *axis, int32_t i) {
    return (Between){axis->key_before[i], axis->key_after[i], axis->fade[i], axis->lean_before[i],
                     axis->lean_after[i]};
}

LANEWISE void axis_fill(Axis *axis, uint64_t phase, uint64_t stride) {
    for (int32_t i = 0; i < BLOCK_SIDE; i++) {
        Between place = between(phase);
        axis->key_before[i] = place.key_before;
        axis->key_after[i] = place.key_after;
        axis->fade[i] = place.fade;
        axis->lean_before[i] = place.lean_before;
        axis->lean_after[i] = place.lean_after;
        phase += stride;
    }
}

/* One hash gives a lattice point its height and, stirred two ways, its two slopes. */
LANEWISE Ridge blend_along(Between x, uint16_t row, Lane amplitude) {
    enum { STIR_X = 0x2d5, STIR_Y = 0x39b7 };
    Lane before = lane_hash(x.key_before, row);
    Lane after = lane_hash(x.key_after, row);
    Lane level = lane(lane_scale(before, ONE - x.fade) + lane_scale(after, x.fade));
    Lane height = lane((level >> 1) + lane_scale(before * STIR_X, x.lean_before) +
                       lane_scale(after * STIR_X, x.lean_after));
    Lane slope = lane(lane_scale(before * STIR_Y, ONE - x.fade) + lane_scale(after * STIR_Y, x.fade));
    return (Ridge){lane_scale(height, amplitude), lane(2 * lane_scale(slope, amplitude))};
}

LANEWISE Lane blend_across(Ridge above, Ridge below, Between y) {
    return lane(above.height + lane_scale(2 * (below.height - above.height), y.fade) +
                lane_scale(above.slope, y.lean_before) + lane_scale(below.slope, y.lean_after));
}

LANEWISE void strip_fill(Strip *restrict strip, const Axis *restrict columns, uint16_t row,
                         Lane amplitude) {
    for (int32_t x = 0; x < BLOCK_SIDE; x++) {
        Ridge ridge = blend_along(axis_at(columns, x), row, amplitude);
        strip->height[x] = ridge.height;
        strip->slope[x] = ridge.slope;
    }
}

LANEWISE void fill_rows(const Axis *columns, const Axis *rows, int32_t count, Lane amplitude,
                        bool add, Lane base, Plane plane) {
    Strip above;
    Strip below;
    strip_fill(&below, columns, rows->key_before[0], amplitude);
    for (int32_t y = 0; y < count;) {
        uint16_t top = rows->key_before[y];
        uint16_t bottom = rows->key_after[y];
        if (y == 0 || top == rows->key_after[y - 1]) {
            above = below;
        } else {
            strip_fill(&above, columns, top, amplitude);
        }
        strip_fill(&below, columns, bottom, amplitude);
        do {
            Between place = axis_at(rows, y);
            for (int32_t x = 0; x < BLOCK_SIDE; x++) {
                Lane value = blend_across((Ridge){above.height[x], above.slope[x]},
                                          (Ridge){below.height[x], below.slope[x]}, place);
                plane[y][x] = lane(value + (add ? plane[y][x] : base));
            }
            y++;
        } while (y < count && rows->key_before[y] == top && rows->key_after[y] == bottom);
    }
}

VECTORISED static void fill_octave(const Noise *noise, int32_t octave, const Grid *grid, const Lane *base,
                                   Plane plane) {
    uint64_t frequency = noise->frequency[octave];
    uint64_t stride = frequency * (uint64_t)grid->step;
    Axis columns;
    Axis rows;
    axis_fill(&columns, noise->phase_x[octave] + frequency * (uint64_t)grid->corner.x, stride);
    axis_fill(&rows, noise->phase_y[octave] + frequency * (uint64_t)grid->corner.y, stride);
    if (base == NULL) {
        fill_rows(&columns, &rows, grid->rows, noise->amplitude[octave], true, 0, plane);
    } else {
        fill_rows(&columns, &rows, grid->rows, noise->amplitude[octave], false, *base, plane);
    }
}

void noise_block(const Noise *noise, int32_t octave, Grid grid, const Lane *base, Plane plane) {
    fill_octave(noise, octave, &grid, base, plane);
}

VECTORISED static void fill_point(const Noise *restrict noise, TilePoint tile,
                                  Lane *restrict values) {
    for (int32_t i = 0; i < NOISE_OCTAVES; i++) {
        Between x = between(noise->phase_x[i] + noise->frequency[i] * (uint64_t)tile.x);
        Between y = between(noise->phase_y[i] + noise->frequency[i] * (uint64_t)tile.y);
        values[i] = blend_across(blend_along(x, y.key_before, noise->amplitude[i]),
                                 blend_along(x, y.key_after, noise->amplitude[i]), y);
    }
}

void noise_point(const Noise *noise, TilePoint tile, Lane values[NOISE_OCTAVES]) {
    fill_point(noise, tile, values);
}
