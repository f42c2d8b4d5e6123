#include "render/terrain/contour.h"

#include <string.h>

#include "base/lanes.h"

/* The spline's share, in 64ths, for the tile before and the tile after, at each pixel of a tile. */
static const int16_t BEFORE[TILE_PIXELS] = {30, 26, 23, 20, 17, 14, 11, 9, 7, 5, 4, 3, 2, 1, 0, 0};
static const int16_t AFTER[TILE_PIXELS] = {0, 0, 1, 2, 3, 4, 5, 7, 9, 11, 14, 17, 20, 23, 26, 30};

bool contour_reaches(const Weights *weights, ContourBand band) {
    for (int row = band.first - 1; row <= band.first + band.rows; row++) {
        for (int column = -1; column <= SQUARE_TILES; column++) {
            if (weights->at[SQUARE_ABOVE + row][SQUARE_SIDE + column] > 0) {
                return true;
            }
        }
    }
    return false;
}

static int weight_of(const Weights *inside, int row, int column, int corner) {
    int own = inside->at[row][column];
    int up = inside->at[row - 1][column] == own;
    int down = inside->at[row + 1][column] == own;
    int left = inside->at[row][column - 1] == own;
    int right = inside->at[row][column + 1] == own;
    int like = up + down + left + right;
    if (like < 2) {
        return like == 0 ? CONTOUR_FULL * 5 / 2 : CONTOUR_FULL * 11 / 8;
    }
    /* The bend of a line one tile wide is not a corner. */
    bool is_corner =
        like == 2 && up != down && inside->at[row + down - up][column + right - left] == own;
    return is_corner ? corner : CONTOUR_FULL;
}

Weights contour_shape(const Weights *inside, int corner) {
    Weights weights = {0};
    for (int row = 1; row < SQUARE_ROWS - 1; row++) {
        for (int column = 1; column < SQUARE_COLUMNS - 1; column++) {
            int weight = weight_of(inside, row, column, corner);
            weights.at[row][column] = (int16_t)(inside->at[row][column] ? weight : -weight);
        }
    }
    return weights;
}

LANEWISE Lane spline(Lane before, Lane own, Lane after, int pixel) {
    /* Halved first, to stay within a lane. */
    return lane(own + (lane((lane(before - own) >> 1) * BEFORE[pixel] +
                            (lane(after - own) >> 1) * AFTER[pixel]) >>
                       5));
}

/* The spline is separable: each row of tiles is spread into a strip of pixels, then the strips are
 * blended downwards. */
TUNED(fill_band, (ContourRow *restrict contour, const Weights *weights, ContourBand band),
      (contour, weights, band)) {
    ContourRow strips[SQUARE_ROWS] = {0};
    for (int strip = 0; strip < band.rows + 2; strip++) {
        const int16_t *tile = &weights->at[SQUARE_ABOVE + band.first + strip - 1][SQUARE_SIDE];
        for (int column = 0; column < SQUARE_TILES; column++, tile++) {
            INDEPENDENT for (int x = 0; x < TILE_PIXELS; x++) {
                strips[strip][column * TILE_PIXELS + x] = spline(tile[-1], tile[0], tile[1], x);
            }
        }
    }
    for (int y = 0; y < band.rows * TILE_PIXELS; y++) {
        int strip = y / TILE_PIXELS;
        for (int x = 0; x < SQUARE_PIXELS; x++) {
            contour[y][x] = spline(strips[strip][x], strips[strip + 1][x], strips[strip + 2][x],
                                   y % TILE_PIXELS);
        }
    }
}

void contour_fill(ContourRow *contour, const Weights *weights, ContourBand band) {
    fill_band(contour, weights, band);
}

LANEWISE Lane roughened(Lane value, int grain, int reach) {
    Lane room = lane_clamp(CONTOUR_FULL - lane_abs(value), 0, 128);
    return lane(value + (lane((lane(grain * reach) >> 7) * room) >> 7));
}

enum { TILE_ROW_PIXELS = TILE_PIXELS * SQUARE_PIXELS };

/* A row of tiles goes as one run, which is whole vectors. */
TUNED(roughen_tile_row, (Lane *restrict values, const int8_t *restrict grain, Lane reach),
      (values, grain, reach)) {
    for (int i = 0; i < TILE_ROW_PIXELS; i++) {
        values[i] = roughened(values[i], grain[i], reach);
    }
}

void contour_roughen(ContourRow *contour, ContourBand band, const GrainPattern pattern,
                     PixelPoint corner, int reach) {
    for (int top = 0; top < band.rows * TILE_PIXELS; top += TILE_PIXELS) {
        int8_t grain[TILE_ROW_PIXELS];
        for (int y = 0; y < TILE_PIXELS; y++) {
            for (int x = 0; x < SQUARE_PIXELS; x += TILE_PIXELS) {
                memcpy(&grain[y * SQUARE_PIXELS + x],
                       grain_at(pattern, corner.x + x, corner.y + top + y), TILE_PIXELS);
            }
        }
        roughen_tile_row((Lane *)(contour + top), grain, lane(reach));
    }
}
