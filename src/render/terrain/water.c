/* Water and its edge. Sand slopes into it as a beach; any other soil ends in a low bank, whose face
 * shows where it looks south. What moves is only marked here, as ripples. */
#include "render/terrain/painter.h"

enum {
    BANK_PIXELS = 3,
    TONE_SHALLOW = TONE_WATER + 2 * TONE_STEP,
};

typedef struct {
    ContourRow water[SQUARE_PIXELS]; /* positive in either water */
    ContourRow deep[SQUARE_PIXELS];
} Waters;

static bool is_water(Tile tile, int deep_only) {
    return tile.ground == GROUND_DEEP || (tile.ground == GROUND_SHALLOW && !deep_only);
}

static bool is_beach(const Painter *painter, int x, int y) {
    return painter->soils[y][x] == SOIL_SAND || painter->soils[y][x] == SOIL_DUNE;
}

/* Waves reach each stretch of shore at a different time. */
static uint8_t shore_ripple(const Painter *painter, int x, int y, int kind, int rank) {
    int phase = (painter->swell[y][x] + CONTOUR_FULL) / 24 % RIPPLE_PHASES;
    return (uint8_t)(kind + rank * RIPPLE_PHASES + phase);
}

static void paint_land_edge(Painter *painter, const Waters *waters, int x, int y) {
    int inland = -waters->water[y][x];
    int shade = 0;
    if (is_beach(painter, x, y)) {
        shade = (inland < 3 * CONTOUR_PIXEL) + (inland < 5 * CONTOUR_PIXEL);
        if (inland < SURF_ASHORE * CONTOUR_PIXEL) {
            painter->ripples[y][x] =
                shore_ripple(painter, x, y, RIPPLE_SURF, SURF_ASHORE - 1 - inland / CONTOUR_PIXEL);
        }
    } else if (waters->water[y + 1][x] > 0 || waters->water[y - 1][x] > 0 ||
               waters->water[y][x - 1] > 0 || waters->water[y][x + 1] > 0) {
        shade = 2 * TONE_STEP;
    }
    painter->tones[y][x] = painter_shade(painter, painter->tones[y][x], shade);
}

static bool paint_bank(Painter *painter, const Waters *waters, int x, int y) {
    static const uint8_t FACE_TONES[BANK_PIXELS] = {2, 5, 3};
    Soil soil = (Soil)painter->soils[y][x];
    bool stony =
        soil == SOIL_SCREE || soil == SOIL_PAVING || soil == SOIL_CAVE || soil == SOIL_SNOW;
    int ramp = stony ? TONE_STONE : TONE_EARTH;
    for (int drop = 0; drop < BANK_PIXELS; drop++) {
        if (waters->water[y - 1 - drop][x] <= 0) {
            painter->tones[y][x] = (Tone)(ramp + FACE_TONES[drop]);
            return true;
        }
    }
    if (waters->water[y][x - 1] <= 0 || waters->water[y][x + 1] <= 0 ||
        waters->water[y + 1][x] <= 0) {
        painter->tones[y][x] = (Tone)(ramp + FACE_TONES[BANK_PIXELS - 1]);
        return true;
    }
    return false;
}

static void paint_water(Painter *painter, const Waters *waters, StripPoint strip, int x, int y) {
    int out = waters->water[y][x];
    bool beach = is_beach(painter, x, y);
    if (!beach && MIN(out, waters->water[y - BANK_PIXELS][x]) < CONTOUR_FULL) {
        if (paint_bank(painter, waters, x, y)) {
            return;
        }
        out = MIN(out - CONTOUR_PIXEL / 2, waters->water[y - BANK_PIXELS][x]);
    }
    int deep = waters->deep[y][x];
    int tone = TONE_SHALLOW - (deep > -150) - (deep > 110);
    tone += beach ? (out < 80) + (out < 160) + (out < 225) : (out < 90) + (out < 180);
    painter->tones[y][x] = (Tone)tone;

    int rank = MAX(out, 0) / CONTOUR_PIXEL;
    Soil strip_soil = deep > 0 ? SOIL_DEEP : SOIL_SHALLOW;
    int glint =
        painter_texels(painter, strip_soil, strip)[x] - painter_plain_tone(painter, strip_soil);
    if (beach && out < CONTOUR_FULL - 6) {
        /* The contour flattens as it fills, so its last ranks are wider than a pixel. */
        rank += out > 200 ? (out - 200) / 24 : 0;
        painter->ripples[y][x] =
            shore_ripple(painter, x, y, RIPPLE_SURF, MIN(SURF_ASHORE + rank, SURF_RANKS - 1));
    } else if (!beach && rank < LAP_RANKS) {
        painter->ripples[y][x] = shore_ripple(painter, x, y, RIPPLE_LAP, rank);
    } else if (glint < 0) {
        painter->tones[y][x]--;
    } else if (glint > 0) {
        int phase = ((strip.x + x) % GROUND_SHEET_WIDTH / 5 + strip.y / 4 * 5) % RIPPLE_PHASES;
        rank = 2 * (deep <= 0) + (glint > TONE_STEP);
        painter->ripples[y][x] = (uint8_t)(RIPPLE_GLINT + rank * RIPPLE_PHASES + phase);
    }
}

static bool fill_water(const Painter *painter, bool deep_only, int reach, ContourRow *contour) {
    Weights inside = painter_select(painter, is_water, deep_only);
    if (!deep_only && !contour_reaches(&inside, WHOLE_SQUARE)) {
        return false;
    }
    Weights weights = contour_shape(&inside, deep_only ? CONTOUR_FULL / 2 : CONTOUR_FULL);
    /* Land weighs a little more, so that feet at the corner of a dry tile stay dry. */
    for (int row = 0; row < SQUARE_ROWS; row++) {
        for (int column = 0; column < SQUARE_COLUMNS; column++) {
            int weight = weights.at[row][column];
            weights.at[row][column] = (int16_t)(weight == -CONTOUR_FULL ? weight * 5 / 4 : weight);
        }
    }
    contour_fill(contour, &weights, WHOLE_SQUARE);
    contour_roughen(contour, WHOLE_SQUARE, painter->grain->wobble,
                    painter_pixel(painter, 0, deep_only * 99), reach);
    return true;
}

void painter_paint_water(Painter *painter) {
    Waters waters;
    if (!fill_water(painter, false, 96, waters.water)) {
        return;
    }
    fill_water(painter, true, 150, waters.deep);
    for (int y = PATCH_START; y < PATCH_END; y++) {
        StripPoint strip = painter_strip(painter, y);
        for (int x = PATCH_START; x < PATCH_END; x++) {
            if (waters.water[y][x] > 0) {
                paint_water(painter, &waters, strip, x, y);
            } else if (waters.water[y][x] > -6 * CONTOUR_PIXEL) {
                paint_land_edge(painter, &waters, x, y);
            }
        }
    }
}
