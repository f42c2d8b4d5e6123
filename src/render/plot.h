/* Painting one square of land, for ground.c to keep. Soil goes on first, then water, then cliffs,
 * all in tones; then each pixel takes its biome's colours. A Plot is a workbench, and owns nothing.
 * Only its middle, the patch, is kept: the margin is there so that rims and shadows meet the next
 * patch's exactly. */
#pragma once

#include "content/tile.h"
#include "render/field.h"
#include "render/ground_sheet.h"
#include "render/tone.h"

enum {
    PATCH_PIXELS = 64,
    PATCH_START = (PLOT_PIXELS - PATCH_PIXELS) / 2, /* in the plot's pixels, both ways */
    PATCH_END = PATCH_START + PATCH_PIXELS,
};

/* A ripple says how a pixel of water moves: it is a kind, a rank within that, and a phase. */
enum {
    RIPPLE_PHASES = 12,
    SURF_RANKS = 12, /* pixels out from a beach, starting SURF_ASHORE up the sand */
    SURF_ASHORE = 3,
    LAP_RANKS = 4,   /* pixels out from a bank */
    GLINT_RANKS = 4, /* faint then bright, on deep then on shallow water */

    RIPPLE_NONE = 0,
    RIPPLE_SURF = 1,
    RIPPLE_LAP = RIPPLE_SURF + SURF_RANKS * RIPPLE_PHASES,
    RIPPLE_GLINT = RIPPLE_LAP + LAP_RANKS * RIPPLE_PHASES,
    RIPPLE_COUNT = RIPPLE_GLINT + GLINT_RANKS * RIPPLE_PHASES,
};

typedef struct {
    Tone sheet[GROUND_SHEET_HEIGHT][GROUND_SHEET_WIDTH];
    Tone darkest[TONE_COUNT]; /* of each tone's ramp */
    Colour colours[BIOME_COUNT][TONE_COUNT];
} PlotPaints;

typedef struct {
    const PlotPaints *paints;
    const Grain *grain;
    TilePoint corner; /* the plot's top left tile */
    Tile tiles[PLOT_ROWS][PLOT_COLUMNS];

    FieldRow swell[PLOT_PIXELS]; /* slow noise, for drifts, moss and the timing of waves */
    uint8_t soils[PLOT_PIXELS][PLOT_PIXELS];
    Tone tones[PLOT_PIXELS][PLOT_PIXELS];
    uint8_t ripples[PLOT_PIXELS][PLOT_PIXELS];
} Plot;

/* Says whether a tile is in a shape; `argument` is the caller's. */
typedef bool TileTest(Tile tile, int argument);

/* 1 for the tiles that pass, else 0. */
static inline Weights plot_select(const Plot *plot, TileTest *test, int argument) {
    Weights inside;
    for (int row = 0; row < PLOT_ROWS; row++) {
        for (int column = 0; column < PLOT_COLUMNS; column++) {
            inside.at[row][column] = test(plot->tiles[row][column], argument);
        }
    }
    return inside;
}

/* The world pixel at x,y of the plot. */
static inline PixelPoint plot_pixel(const Plot *plot, int x, int y) {
    return (PixelPoint){plot->corner.x * TILE_PIXELS + x, plot->corner.y * TILE_PIXELS + y};
}

/* Where a row of the plot starts in the sheet's strips; read on from there with plot_texel. */
typedef struct {
    int x, y;
} StripPoint;

StripPoint plot_strip(const Plot *plot, int y);

static inline Tone plot_texel(const Plot *plot, Soil soil, StripPoint start, int x) {
    return plot->paints
        ->sheet[(int)soil * STRIP_HEIGHT + start.y][(unsigned)(start.x + x) % GROUND_SHEET_WIDTH];
}

/* That many tones down the ramp, stopping at its end. */
static inline Tone plot_shade(const Plot *plot, Tone tone, int tones) {
    return (Tone)MAX(tone - tones, plot->paints->darkest[tone]);
}

/* Whether the pixel is in a crescent, at most `depth` thick, below a crest of the swell. */
static inline bool plot_in_lee(const Plot *plot, int x, int y, int depth) {
    int below_crest = (plot->swell[y][x] + FIELD_FULL) % 64;
    return below_crest < (plot->swell[y + 4][x] - plot->swell[y - 4][x] - 8) * depth / 8;
}

void plot_paint_soil(Plot *plot);
void plot_paint_water(Plot *plot);
void plot_paint_cliffs(Plot *plot);

/* Does all of it, given the paints, grain, corner and tiles. Pixels come out as 0xRRGGBB, with
 * their ripple in the top byte. */
void plot_paint(Plot *plot, uint32_t patch[PATCH_PIXELS][PATCH_PIXELS]);
