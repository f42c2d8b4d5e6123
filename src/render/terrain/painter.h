/* Painting one square of land, for ground.c to keep. Soil goes on first, then water, then cliffs,
 * all in tones; then each pixel takes its biome's colours. A Painter is a workbench, and owns
 * nothing. Only its middle, the patch, is kept: the margin is there so that rims and shadows meet
 * the next patch's exactly. */
#pragma once

#include "content/tile.h"
#include "render/canvas/ground_sheet.h"
#include "render/canvas/tone.h"
#include "render/terrain/contour.h"

enum {
    PATCH_PIXELS = 64,
    PATCH_START = (SQUARE_PIXELS - PATCH_PIXELS) / 2, /* in the square's pixels, both ways */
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
    RIPPLE_RIM = RIPPLE_GLINT + GLINT_RANKS * RIPPLE_PHASES, /* of rock: it catches the moon */
    RIPPLE_COUNT,
};

/* Rows of the sheet repeat their start, so that a square reads straight across. */
enum { PAINTS_WIDTH = GROUND_SHEET_WIDTH + SQUARE_PIXELS };

typedef struct {
    Tone sheet[GROUND_SHEET_HEIGHT][PAINTS_WIDTH];
    Tone darkest[TONE_COUNT]; /* of each tone's ramp */
    Colour colours[BIOME_COUNT][TONE_COUNT];
} Paints;

typedef struct {
    const Paints *paints;
    const Grain *grain;
    TilePoint corner; /* the square's top left tile */
    Tile tiles[SQUARE_ROWS][SQUARE_COLUMNS];

    ContourRow swell[SQUARE_PIXELS]; /* slow noise, for drifts, moss and the timing of waves */
    uint8_t soils[SQUARE_PIXELS][SQUARE_PIXELS];
    Tone tones[SQUARE_PIXELS][SQUARE_PIXELS];
    uint8_t ripples[SQUARE_PIXELS][SQUARE_PIXELS];
} Painter;

/* Says whether a tile is in a shape; `argument` is the caller's. */
typedef bool TileTest(Tile tile, int argument);

/* 1 for the tiles that pass, else 0. */
static inline Weights painter_select(const Painter *painter, TileTest *test, int argument) {
    Weights inside;
    for (int row = 0; row < SQUARE_ROWS; row++) {
        for (int column = 0; column < SQUARE_COLUMNS; column++) {
            inside.at[row][column] = test(painter->tiles[row][column], argument);
        }
    }
    return inside;
}

/* The world pixel at x,y of the square. */
static inline PixelPoint painter_pixel(const Painter *painter, int x, int y) {
    return (PixelPoint){painter->corner.x * TILE_PIXELS + x, painter->corner.y * TILE_PIXELS + y};
}

/* Where a row of the square starts in the sheet's strips; painter_texels gives that row. */
typedef struct {
    int x, y;
} StripPoint;

StripPoint painter_strip(const Painter *painter, int y);

static inline const Tone *painter_texels(const Painter *painter, Soil soil, StripPoint start) {
    return &painter->paints->sheet[(int)soil * STRIP_HEIGHT + start.y][start.x];
}

static inline Tone painter_plain_tone(const Painter *painter, Soil soil) {
    return *painter_texels(painter, soil, (StripPoint){0, 0});
}

/* That many tones down the ramp, stopping at its end. */
static inline Tone painter_shade(const Painter *painter, Tone tone, int tones) {
    return (Tone)MAX(tone - tones, painter->paints->darkest[tone]);
}

/* Whether the pixel is in a crescent, at most `depth` thick, below a crest of the swell. */
static inline bool painter_in_lee(const Painter *painter, int x, int y, int depth) {
    int below_crest = (painter->swell[y][x] + CONTOUR_FULL) % 64;
    return below_crest < (painter->swell[y + 4][x] - painter->swell[y - 4][x] - 8) * depth / 8;
}

void painter_paint_soil(Painter *painter);
void painter_paint_water(Painter *painter);
void painter_paint_cliffs(Painter *painter);

/* Does all of it, given the paints, grain, corner and tiles. Pixels come out as 0xRRGGBB, with
 * their ripple in the top byte. */
void painter_paint(Painter *painter, uint32_t patch[PATCH_PIXELS][PATCH_PIXELS]);
