#include "render/scene/haze.h"

#include "base/lanes.h"

enum {
    STEPS = 2,
    CELL_WIDTH = 64, /* the swell is sampled this far apart, and smoothed between */
    CELL_HEIGHT = 32,
    CELLS = GRAIN_SIZE / CELL_WIDTH,
    FINE = 4, /* strips hold the swell times this */
};

typedef int16_t Strip[GRAIN_SIZE];

/* A quadratic B-spline through three samples, `along` 64ths of the way across the middle one. */
LANEWISE Lane smooth(Lane before, Lane own, Lane after, int along) {
    Lane early = lane((64 - along) * (64 - along) / 256);
    Lane late = lane(along * along / 256);
    return lane(own + (lane((before - own) * early + (after - own) * late) >> 5));
}

/* One row of samples, for the column of the sky that starts at `x`. */
static void fill_strip(Strip strip, Haze haze, int64_t x, int64_t row) {
    int16_t samples[CELLS + 2];
    for (int cell = 0; cell < CELLS + 2; cell++) {
        TilePoint tile = {(x / CELL_WIDTH + cell) * 4, row * 2};
        int swell =
            grain_swell((TilePoint){tile.x, tile.y * 2}, 32, haze.shape) * (10 - haze.wisps) +
            grain_swell(tile, 1, haze.shape) * haze.wisps;
        samples[cell] = (int16_t)(swell * FINE / 10);
    }
    for (int cell = 0; cell < CELLS; cell++) {
        for (int along = 0; along < CELL_WIDTH; along++) {
            strip[cell * CELL_WIDTH + along] =
                smooth(samples[cell], samples[cell + 1], samples[cell + 2], along);
        }
    }
}

TUNED(mix_row,
      (Colour *restrict row, const int16_t *restrict swells, const int8_t *restrict streaks,
       int count, Haze haze),
      (row, swells, streaks, count, haze)) {
    int shift = __builtin_ctz((unsigned)(haze.softness * FINE));
    for (int x = 0; x < count; x++) {
        Lane over = lane(swells[x] + (streaks[x] >> (haze.frayed ? 2 : 5)) - haze.floor * FINE);
        Lane step = lane_clamp(over >> shift, 0, STEPS);
        row[x] =
            colour_mix(row[x], haze.colour, step * haze.alpha / STEPS) | (row[x] & PIXEL_GLOWS);
    }
}

/* The row that lies `along` the middle one of three strips, and the highest swell in it. */
TUNED(smooth_row, (Strip *restrict strips, int along, int16_t *restrict swells, int16_t *most),
      (strips, along, swells, most)) {
    Lane highest = INT16_MIN;
    for (int x = 0; x < GRAIN_SIZE; x++) {
        swells[x] = smooth(strips[0][x], strips[1][x], strips[2][x], along);
        highest = lane_max(highest, swells[x]);
    }
    *most = highest;
}

/* `sky` is the place in the drifting pattern of the canvas point left,0. */
static void draw_column(const Drawing *drawing, Haze haze, PixelPoint sky, int left, int count) {
    int start = GRAIN_SIZE - grain_run(sky.x);
    Strip strips[3];
    for (int y = 0; y < drawing->canvas->height; y++) {
        int down = (int)floor_modulo(sky.y + y, CELL_HEIGHT);
        if (y == 0 || down == 0) {
            for (int strip = 0; strip < 3; strip++) {
                fill_strip(strips[strip], haze, sky.x - start,
                           floor_divide(sky.y + y, CELL_HEIGHT) + strip);
            }
        }
        Strip swells;
        int16_t most = 0;
        smooth_row(strips, down * 64 / CELL_HEIGHT, swells, &most);
        /* Fraying is each pair of rows reading the grain far from the last. */
        int64_t grain_row = haze.frayed ? ((sky.y + y) & (GRAIN_SIZE - 2)) * 27 : sky.y + y;
        if (most + INT8_MAX / 4 > haze.floor * FINE) {
            mix_row(canvas_row(drawing->canvas, y) + left, swells + start,
                    grain_at(drawing->grain->wobble, sky.x, grain_row), count, haze);
        }
    }
}

void haze_draw(const Drawing *drawing, Haze haze, float amount) {
    haze.alpha = (int)((float)haze.alpha * amount);
    if (haze.alpha < STEPS || drawing->options.high_contrast) {
        return;
    }
    int64_t blown = drawing->options.reduced_motion ? 0 : (int64_t)(drawing->time * haze.wind);
    for (int left = 0, count = 0; left < drawing->canvas->width; left += count) {
        PixelPoint sky = {drawing->origin.x + left - blown, drawing->origin.y};
        count = MIN(grain_run(sky.x), drawing->canvas->width - left);
        draw_column(drawing, haze, sky, left, count);
    }
}
