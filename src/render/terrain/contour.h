/* How square tiles become round shapes. Give each tile a weight, positive inside a shape and
 * negative outside, and a quadratic B-spline through them gives every pixel a value whose zero is a
 * smooth border. It runs along tile edges where they are straight, cuts corners, and turns
 * staircases into diagonals; near it the value is the distance, at CONTOUR_PIXEL to a pixel. */
#pragma once

#include "render/terrain/grain.h"

enum {
    CONTOUR_FULL = 256, /* well inside a shape */
    CONTOUR_PIXEL = 32,

    /* The square of land that is painted at once. */
    SQUARE_TILES = 5,
    SQUARE_PIXELS = SQUARE_TILES * TILE_PIXELS,
    /* Tiles beyond it that bear on its look; more above and below, for the height of cliffs. */
    SQUARE_SIDE = 3,
    SQUARE_ABOVE = 6,
    SQUARE_COLUMNS = SQUARE_TILES + 2 * SQUARE_SIDE,
    SQUARE_ROWS = SQUARE_TILES + 2 * SQUARE_ABOVE,
};

typedef struct {
    int16_t at[SQUARE_ROWS][SQUARE_COLUMNS];
} Weights;

typedef int16_t ContourRow[SQUARE_PIXELS];

/* A band of the square: `rows` tiles down from `first`, which is 0 at the square's top. */
typedef struct {
    int first, rows;
} ContourBand;

#define WHOLE_SQUARE ((ContourBand){0, SQUARE_TILES})

/* Whether any weight that reaches the band is positive. */
bool contour_reaches(const Weights *weights, ContourBand band);

/* `inside` is 1 for a shape's tiles, else 0. Lone tiles and tips weigh more, so that they are not
 * smoothed away. Corners weigh `corner`: the less, the rounder. */
Weights contour_shape(const Weights *inside, int corner);

void contour_fill(ContourRow *contour, const Weights *weights, ContourBand band);

/* Moves borders by up to `reach` (in the contour's units) with a pattern, leaving what is well
 * inside or outside as it is. `corner` is the world pixel of contour[0][0]. */
void contour_roughen(ContourRow *contour, ContourBand band, const GrainPattern pattern,
                     PixelPoint corner, int reach);
