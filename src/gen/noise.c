#include "gen/noise.h"

#include "base/random.h"

enum { ONE = INT16_MAX, SLOPED_GAIN = 14, LEVEL_GAIN = 18 /* amplitude for a spread of 1 */ };

/* More than a value is off the true curve: at the greatest amplitude, 6 for each axis's fade, 2 for
 * each axis's way across the cell, and 10 for the products that are rounded down. */
enum { ROUNDING = 32 };

/* A lattice row blended along x: its height, and its slope along y. */
typedef struct {
    Lane height, slope;
} Ridge;

typedef struct {
    Lane height[BLOCK_SIDE], slope[BLOCK_SIDE];
} Strip;

void noise_tune(Noise *noise, int32_t index, Octave octave, uint64_t key) {
    noise->phase_x[index] = hash_point(key, index, 0);
    noise->phase_y[index] = hash_point(key, index, 1);
    noise->frequency[index] = ((UINT64_C(1) << 32) / (uint64_t)octave.spacing) | 1;
    noise->amplitude[index] = lane(octave.spread * (octave.level ? LEVEL_GAIN : SLOPED_GAIN));
    noise->sloped[index] = lane(-!octave.level);
}

/* Heights give an eighth of the amplitude, and the slopes along each axis as much again. */
int32_t noise_reach(const Noise *noise, int32_t octave) {
    return (noise->sloped[octave] ? 3 : 1) * noise->amplitude[octave] / 8 + ROUNDING;
}

/* Along one axis, with a cell as the unit, the second derivative is at most 12 times the reach. A
 * curve leaves its chord by at most an eighth of that times the chord squared, on each axis. */
int32_t noise_bulge(const Noise *noise, int32_t octave, int32_t step) {
    uint64_t chord = (noise->frequency[octave] * (uint64_t)step >> 16) + 1; /* 65536ths of a cell */
    return (int32_t)(3 * (uint64_t)noise_reach(noise, octave) * chord * chord >> 32) + 2 * ROUNDING;
}

/* Two loops, since a compiler that sees 64 bits in one does all of it on wide lanes. */
LANEWISE void axis_fill(Axis *restrict axis, const uint64_t *restrict phases, int32_t count) {
    Lane ways[BLOCK_SIDE];
    for (int32_t i = 0; i < count; i++) {
        uint32_t cell = (uint32_t)(phases[i] >> 32);
        axis->key_before[i] = lane_key(cell);
        axis->key_after[i] = lane_key(cell + 1);
        ways[i] = lane((int)((uint32_t)phases[i] >> 17));
    }
    INDEPENDENT for (int32_t i = 0; i < count; i++) {
        Lane square = lane_scale(ways[i], ways[i]);
        Lane fade = lane(2 * lane_min(3 * square - 4 * lane_scale(square, ways[i]), ONE / 2));
        axis->fade[i] = fade;
        axis->lean_before[i] = lane(2 * lane_scale(ways[i], ONE - fade));
        axis->lean_after[i] = lane(2 * lane_scale(ways[i] - ONE, fade));
    }
}

TUNED(fill_axis, (uint64_t phase, uint64_t stride, Axis *axis), (phase, stride, axis)) {
    uint64_t phases[BLOCK_SIDE];
    for (int32_t i = 0; i < BLOCK_SIDE; i++, phase += stride) {
        phases[i] = phase;
    }
    axis_fill(axis, phases, BLOCK_SIDE);
}

void noise_columns(const Noise *noise, int32_t octave, int64_t x, int64_t step, Axis *columns) {
    uint64_t frequency = noise->frequency[octave];
    fill_axis(noise->phase_x[octave] + frequency * (uint64_t)x, frequency * (uint64_t)step,
              columns);
}

void noise_rows(const Noise *noise, int32_t octave, int64_t y, int64_t step, Axis *rows) {
    uint64_t frequency = noise->frequency[octave];
    fill_axis(noise->phase_y[octave] + frequency * (uint64_t)y, frequency * (uint64_t)step, rows);
}

/* One hash gives a lattice point its height and, stirred two ways, its two slopes. */
LANEWISE void blend_along(const Axis *axis, int32_t x, uint16_t row, Lane amplitude, Lane sloped,
                          Ridge *ridge) {
    enum { STIR_X = 0x2d5, STIR_Y = 0x39b7 };
    Lane before = lane_hash(axis->key_before[x], row);
    Lane after = lane_hash(axis->key_after[x], row);
    Lane fade = axis->fade[x];
    Lane level = lane(lane_scale(before, ONE - fade) + lane_scale(after, fade));
    Lane lean = lane(lane_scale(before * STIR_X, axis->lean_before[x]) +
                     lane_scale(after * STIR_X, axis->lean_after[x]));
    Lane slope = lane(lane_scale(before * STIR_Y, ONE - fade) + lane_scale(after * STIR_Y, fade));
    ridge->height = lane_scale((level >> 1) + (lean & sloped), amplitude);
    ridge->slope = lane(2 * lane_scale(slope, amplitude) & sloped);
}

LANEWISE Lane blend_across(const Ridge *above, const Ridge *below, const Axis *axis, int32_t y,
                           Lane sloped) {
    Lane lean = lane(lane_scale(above->slope, axis->lean_before[y]) +
                     lane_scale(below->slope, axis->lean_after[y]));
    return lane(above->height + lane_scale(2 * (below->height - above->height), axis->fade[y]) +
                (lean & sloped));
}

/* How one octave goes into a plane. Its flags are constants, so that the loops lose what is idle.
 */
typedef struct {
    Lane amplitude, base;
    bool sloped, adds;
} Manner;

LANEWISE void strip_fill(Strip *restrict strip, const Axis *restrict columns, uint16_t row,
                         Manner manner) {
    for (int32_t x = 0; x < BLOCK_SIDE; x++) {
        Ridge ridge;
        blend_along(columns, x, row, manner.amplitude, lane(-manner.sloped), &ridge);
        strip->height[x] = ridge.height;
        strip->slope[x] = ridge.slope;
    }
}

LANEWISE void fill_rows(const Axis *columns, const Axis *rows, int32_t count, Manner manner,
                        Plane plane) {
    Strip above;
    Strip below;
    strip_fill(&below, columns, rows->key_before[0], manner);
    for (int32_t y = 0; y < count;) {
        uint16_t top = rows->key_before[y];
        uint16_t bottom = rows->key_after[y];
        if (y == 0 || top == rows->key_after[y - 1]) {
            above = below;
        } else {
            strip_fill(&above, columns, top, manner);
        }
        strip_fill(&below, columns, bottom, manner);
        do {
            for (int32_t x = 0; x < BLOCK_SIDE; x++) {
                Lane value = blend_across(&(Ridge){above.height[x], above.slope[x]},
                                          &(Ridge){below.height[x], below.slope[x]}, rows, y,
                                          lane(-manner.sloped));
                plane[y][x] = lane(value + (manner.adds ? plane[y][x] : manner.base));
            }
            y++;
        } while (y < count && rows->key_before[y] == top && rows->key_after[y] == bottom);
    }
}

TUNED(fill_octave,
      (const Noise *noise, int32_t octave, const Axis *restrict columns, const Axis *restrict rows,
       int32_t count, const Lane *base, Lane (*restrict plane)[BLOCK_SIDE]),
      (noise, octave, columns, rows, count, base, plane)) {
    Lane amplitude = noise->amplitude[octave];
    if (base != NULL) {
        fill_rows(columns, rows, count, (Manner){amplitude, *base, .sloped = true}, plane);
    } else if (noise->sloped[octave]) {
        fill_rows(columns, rows, count, (Manner){amplitude, .sloped = true, .adds = true}, plane);
    } else {
        fill_rows(columns, rows, count, (Manner){amplitude, .adds = true}, plane);
    }
}

void noise_block(const Noise *noise, int32_t octave, const Axis *columns, const Axis *rows,
                 int32_t count, const Lane *base, Plane plane) {
    fill_octave(noise, octave, columns, rows, count, base, plane);
}

TUNED(fill_point, (const Noise *restrict noise, TilePoint tile, Lane *restrict values),
      (noise, tile, values)) {
    uint64_t phases[2 * NOISE_OCTAVES]; /* along x, then along y */
    for (int32_t i = 0; i < NOISE_OCTAVES; i++) {
        phases[i] = noise->phase_x[i] + noise->frequency[i] * (uint64_t)tile.x;
        phases[NOISE_OCTAVES + i] = noise->phase_y[i] + noise->frequency[i] * (uint64_t)tile.y;
    }
    Axis axis;
    axis_fill(&axis, phases, 2 * NOISE_OCTAVES);
    INDEPENDENT for (int32_t i = 0; i < NOISE_OCTAVES; i++) {
        int32_t y = NOISE_OCTAVES + i;
        Ridge above;
        Ridge below;
        blend_along(&axis, i, axis.key_before[y], noise->amplitude[i], noise->sloped[i], &above);
        blend_along(&axis, i, axis.key_after[y], noise->amplitude[i], noise->sloped[i], &below);
        values[i] = blend_across(&above, &below, &axis, y, noise->sloped[i]);
    }
}

void noise_point(const Noise *noise, TilePoint tile, Lane values[NOISE_OCTAVES]) {
    fill_point(noise, tile, values);
}
