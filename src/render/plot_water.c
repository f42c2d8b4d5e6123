/* Water and its edge. Sand slopes into it as a beach; any other soil ends in a low bank, whose face
 * shows where it looks south. What moves is only marked here, as ripples. */
#include "render/plot.h"

enum {
    BANK_PIXELS = 3,
    TONE_SHALLOW = TONE_WATER + 2 * TONE_STEP,
};

typedef struct {
    FieldRow water[PLOT_PIXELS]; /* positive in either water */
    FieldRow deep[PLOT_PIXELS];
} Waters;

static bool is_water(Tile tile, int deep_only) {
    return tile.ground == GROUND_DEEP || (tile.ground == GROUND_SHALLOW && !deep_only);
}

static bool is_beach(const Plot *plot, int x, int y) {
    return plot->soils[y][x] == SOIL_SAND || plot->soils[y][x] == SOIL_DUNE;
}

/* Waves reach each stretch of shore at a different time. */
static uint8_t shore_ripple(const Plot *plot, int x, int y, int kind, int rank) {
    int phase = (plot->swell[y][x] + FIELD_FULL) / 24 % RIPPLE_PHASES;
    return (uint8_t)(kind + rank * RIPPLE_PHASES + phase);
}

static void paint_land_edge(Plot *plot, const Waters *waters, int x, int y) {
    int inland = -waters->water[y][x];
    int shade = 0;
    if (is_beach(plot, x, y)) {
        shade = (inland < 3 * FIELD_PIXEL) + (inland < 5 * FIELD_PIXEL);
        if (inland < SURF_ASHORE * FIELD_PIXEL) {
            plot->ripples[y][x] =
                shore_ripple(plot, x, y, RIPPLE_SURF, SURF_ASHORE - 1 - inland / FIELD_PIXEL);
        }
    } else if (waters->water[y + 1][x] > 0 || waters->water[y - 1][x] > 0 ||
               waters->water[y][x - 1] > 0 || waters->water[y][x + 1] > 0) {
        shade = 2 * TONE_STEP;
    }
    plot->tones[y][x] = plot_shade(plot, plot->tones[y][x], shade);
}

static bool paint_bank(Plot *plot, const Waters *waters, int x, int y) {
    static const uint8_t FACE_TONES[BANK_PIXELS] = {2, 5, 3};
    Soil soil = (Soil)plot->soils[y][x];
    bool stony =
        soil == SOIL_SCREE || soil == SOIL_PAVING || soil == SOIL_CAVE || soil == SOIL_SNOW;
    int ramp = stony ? TONE_STONE : TONE_EARTH;
    for (int drop = 0; drop < BANK_PIXELS; drop++) {
        if (waters->water[y - 1 - drop][x] <= 0) {
            plot->tones[y][x] = (Tone)(ramp + FACE_TONES[drop]);
            return true;
        }
    }
    if (waters->water[y][x - 1] <= 0 || waters->water[y][x + 1] <= 0 ||
        waters->water[y + 1][x] <= 0) {
        plot->tones[y][x] = (Tone)(ramp + FACE_TONES[BANK_PIXELS - 1]);
        return true;
    }
    return false;
}

static void paint_water(Plot *plot, const Waters *waters, StripPoint strip, int x, int y) {
    int out = waters->water[y][x];
    bool beach = is_beach(plot, x, y);
    if (!beach && MIN(out, waters->water[y - BANK_PIXELS][x]) < FIELD_FULL) {
        if (paint_bank(plot, waters, x, y)) {
            return;
        }
        out = MIN(out - FIELD_PIXEL / 2, waters->water[y - BANK_PIXELS][x]);
    }
    int deep = waters->deep[y][x];
    int tone = TONE_SHALLOW - (deep > -150) - (deep > 110);
    tone += beach ? (out < 80) + (out < 160) + (out < 225) : (out < 90) + (out < 180);
    plot->tones[y][x] = (Tone)tone;

    int rank = MAX(out, 0) / FIELD_PIXEL;
    Soil strip_soil = deep > 0 ? SOIL_DEEP : SOIL_SHALLOW;
    int glint = plot_texel(plot, strip_soil, strip, x) -
                plot_texel(plot, strip_soil, (StripPoint){0, 0}, 0);
    if (beach && out < FIELD_FULL - 6) {
        /* The field flattens as it fills, so its last ranks are wider than a pixel. */
        rank += out > 200 ? (out - 200) / 24 : 0;
        plot->ripples[y][x] =
            shore_ripple(plot, x, y, RIPPLE_SURF, MIN(SURF_ASHORE + rank, SURF_RANKS - 1));
    } else if (!beach && rank < LAP_RANKS) {
        plot->ripples[y][x] = shore_ripple(plot, x, y, RIPPLE_LAP, rank);
    } else if (glint < 0) {
        plot->tones[y][x]--;
    } else if (glint > 0) {
        int phase = ((strip.x + x) % GROUND_SHEET_WIDTH / 5 + strip.y / 4 * 5) % RIPPLE_PHASES;
        rank = 2 * (deep <= 0) + (glint > TONE_STEP);
        plot->ripples[y][x] = (uint8_t)(RIPPLE_GLINT + rank * RIPPLE_PHASES + phase);
    }
}

static bool fill_water(const Plot *plot, bool deep_only, int reach, FieldRow *field) {
    Weights inside = plot_select(plot, is_water, deep_only);
    if (!deep_only && !field_reaches(&inside, WHOLE_PLOT)) {
        return false;
    }
    Weights weights = field_shape(&inside, deep_only ? FIELD_FULL / 2 : FIELD_FULL);
    /* Land weighs a little more, so that feet at the corner of a dry tile stay dry. */
    for (int row = 0; row < PLOT_ROWS; row++) {
        for (int column = 0; column < PLOT_COLUMNS; column++) {
            int weight = weights.at[row][column];
            weights.at[row][column] = (int16_t)(weight == -FIELD_FULL ? weight * 5 / 4 : weight);
        }
    }
    field_fill(field, &weights, WHOLE_PLOT);
    field_roughen(field, WHOLE_PLOT, plot->grain->wobble, plot_pixel(plot, 0, deep_only * 99),
                  reach);
    return true;
}

void plot_paint_water(Plot *plot) {
    Waters waters;
    if (!fill_water(plot, false, 96, waters.water)) {
        return;
    }
    fill_water(plot, true, 150, waters.deep);
    for (int y = PATCH_START; y < PATCH_END; y++) {
        StripPoint strip = plot_strip(plot, y);
        for (int x = PATCH_START; x < PATCH_END; x++) {
            if (waters.water[y][x] > 0) {
                paint_water(plot, &waters, strip, x, y);
            } else if (waters.water[y][x] > -6 * FIELD_PIXEL) {
                paint_land_edge(plot, &waters, x, y);
            }
        }
    }
}
