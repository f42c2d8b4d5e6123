/* How square tiles become round shapes. Give each tile a weight, positive inside a shape and
 * negative outside, and a quadratic B-spline through them gives every pixel a value whose zero is a
 * smooth border. It runs along tile edges where they are straight, cuts corners, and turns
 * staircases into diagonals; near it the value is the distance, at FIELD_PIXEL to a pixel. */
#pragma once

#include "render/grain.h"

enum {
    FIELD_FULL = 256, /* well inside a shape */
    FIELD_PIXEL = 32,

    /* A plot is the square of land that is painted at once. */
    PLOT_TILES = 5,
    PLOT_PIXELS = PLOT_TILES * TILE_PIXELS,
    /* Tiles beyond it that bear on its look; more above and below, for the height of cliffs. */
    PLOT_SIDE = 3,
    PLOT_ABOVE = 6,
    PLOT_COLUMNS = PLOT_TILES + 2 * PLOT_SIDE,
    PLOT_ROWS = PLOT_TILES + 2 * PLOT_ABOVE,
};

typedef struct {
    int16_t at[PLOT_ROWS][PLOT_COLUMNS];
} Weights;

typedef int16_t FieldRow[PLOT_PIXELS];

/* A band of the plot: `rows` tiles down from `first`, which is 0 at the plot's top. */
typedef struct {
    int first, rows;
} FieldBand;

#define WHOLE_PLOT ((FieldBand){0, PLOT_TILES})

/* Whether any weight that reaches the band is positive. */
bool field_reaches(const Weights *weights, FieldBand band);

/* `inside` is 1 for a shape's tiles, else 0. Lone tiles and tips weigh more, so that they are not
 * smoothed away. Corners weigh `corner`: the less, the rounder. */
Weights field_shape(const Weights *inside, int corner);

void field_fill(FieldRow *field, const Weights *weights, FieldBand band);

/* Moves borders by up to `reach` (in the field's units) with a pattern, leaving what is well inside
 * or outside as it is. `corner` is the world pixel of field[0][0]. */
void field_roughen(FieldRow *field, FieldBand band, const GrainPattern pattern, PixelPoint corner,
                   int reach);
