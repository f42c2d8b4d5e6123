/* Rock. Its outline is cut from its own tiles, and the face is the lowest part of that outline, so
 * what looks solid is what blocks and no cliff ever stands in front of the player. Thin rock gets a
 * lower face, to leave room for a top. Peaks are a second tier, painted the same way on the first.
 */
#include "render/terrain/painter.h"

enum {
    FACE_PIXELS = 24,
    EXTRA_TILES = 2, /* above and below the square, to find where each column of rock ends */
    EXTRA = EXTRA_TILES * TILE_PIXELS,
    TALL_PIXELS = SQUARE_PIXELS + 2 * EXTRA,
    SHADOW_ACROSS = 5,
    SHADOW_DOWN = 3,
    SNOW_LINE = 200, /* of the cover less the swell */
    MOSS_LINE = -338,
    /* How far into the rock, in the contour's units, a cave's roof takes each darker shade. */
    ROOF_DIM = 170,
    ROOF_DARK = 225,
    ROOF_BLACK = 250,
    FACE_TURNED = 120, /* a change in the contour across 8 pixels that catches or loses the light */
    ROCK_WOBBLE = 56,  /* how far the outline strays, in the contour's units */
    PEAK_WOBBLE = 110,
    PEAK_SHIFT_X = 200, /* in the sheet, so that a peak does not repeat the rock beneath it */
    PEAK_SHIFT_Y = 90,
    TONE_CRAG = TONE_STONE + 3 * TONE_STEP, /* the commonest in the sheet's top of rock */
};

#define TALL_BAND ((ContourBand){-EXTRA_TILES, SQUARE_TILES + 2 * EXTRA_TILES})

typedef struct {
    bool peak, underground;
    ContourRow *rock;                /* row 0 is the square's; it reaches EXTRA above and below */
    ContourRow cover[SQUARE_PIXELS]; /* positive where snow may lie, and lowest where moss may */
} Tier;

static bool is_rock(Tile tile, int peak_only) {
    return tile.ground == GROUND_ROCK && (!peak_only || tile.cover == COVER_PEAK);
}

/* A peak keeps back from the edge of the rock beneath it, and clear of that rock's face. */
static Weights select_peaks(const Painter *painter, const Weights *rock) {
    Weights peaks = painter_select(painter, is_rock, true);
    for (int row = 1; row < SQUARE_ROWS - 2; row++) {
        for (int column = 1; column < SQUARE_COLUMNS - 1; column++) {
            for (int around = 0; around < 12 && peaks.at[row][column]; around++) {
                peaks.at[row][column] = rock->at[row + around / 3 - 1][column + around % 3 - 1];
            }
        }
    }
    return peaks;
}

static void fill_cover(const Painter *painter, Tier *tier) {
    Weights weights;
    for (int row = 0; row < SQUARE_ROWS; row++) {
        for (int column = 0; column < SQUARE_COLUMNS; column++) {
            BiomeId biome = (BiomeId)painter->tiles[row][column].biome;
            bool snowy = biome == BIOME_SNOWFIELD || (biome == BIOME_HIGHLANDS && tier->peak);
            bool bare = biome == BIOME_DESERT || biome == BIOME_SEA || tier->peak;
            weights.at[row][column] = (int16_t)(snowy ? CONTOUR_FULL : bare ? 0 : -CONTOUR_FULL);
        }
    }
    contour_fill(tier->cover, &weights, WHOLE_SQUARE);
}

static Tone crag_texel(const Painter *painter, const Tier *tier, int x, int y) {
    PixelPoint pixel =
        painter_pixel(painter, x + tier->peak * PEAK_SHIFT_X, y + tier->peak * PEAK_SHIFT_Y);
    return painter->paints
        ->sheet[CRAG_ROW + (pixel.y & (CRAG_HEIGHT - 1))][pixel.x & (GROUND_SHEET_WIDTH - 1)];
}

/* Underground the top of rock is the unseen mass beyond the walls: it sinks into the dark. */
static Tone roof_tone(const Painter *painter, const Tier *tier, int x, int y, int from_lip) {
    int inward = MIN(tier->rock[y][x], from_lip * CONTOUR_PIXEL * 2 / 3);
    int shade = 3 + (inward > ROOF_DIM) + (inward > ROOF_DARK) + (inward > ROOF_BLACK);
    int relief = crag_texel(painter, tier, x, y) - TONE_CRAG;
    return painter_shade(painter, (Tone)(TONE_CRAG + relief / (inward > ROOF_BLACK ? 2 : 1)),
                         shade);
}

/* The top away from its edges, with snow or moss where the biome and the swell allow. */
static Tone crag_tone(const Painter *painter, const Tier *tier, int x, int y, bool sheltered) {
    Tone tone = crag_texel(painter, tier, x, y);
    int relief = tone - TONE_CRAG;
    int cover = tier->cover[y][x] - painter->swell[y][x];
    /* Below the peaks only the high slabs hold snow, or rock would pass for a field to walk on.
     */
    if (sheltered && cover > SNOW_LINE && (tier->peak ? relief >= -1 : relief > 0)) {
        return (Tone)(TONE_SNOW + CLAMP(2 * TONE_STEP + relief * 3 / 4, 0, 2 * TONE_STEP));
    }
    PixelPoint pixel = painter_pixel(painter, x, y);
    int moss = MOSS_LINE - cover + *grain_at(painter->grain->crags, pixel.x, pixel.y) / 6 +
               *grain_at(painter->grain->teeth, pixel.x, pixel.y) / 16;
    if (sheltered && moss > 0 && relief >= -TONE_STEP) {
        return (Tone)(TONE_MARSH + TONE_STEP + CLAMP(relief + 1 + (moss > 12), 0, TONE_STEP));
    }
    /* Its lightest slabs stay darker than scree, which can be walked on. */
    return (Tone)(tone - (relief > 0) + (tier->peak && relief <= 0));
}

/* From the outside in: an outline, the sides, a bright lip, then the top itself. */
static Tone top_tone(const Painter *painter, const Tier *tier, int x, int y, int from_lip) {
    ContourRow *rock = tier->rock;
    int dim = tier->underground ? TONE_STEP : 0;
    if (rock[y - 1][x] <= 0 || rock[y][x - 1] <= 0 || rock[y][x + 1] <= 0) {
        return (Tone)(TONE_STONE - dim / 2);
    }
    if (rock[y][x + 3] <= 0) {
        return (Tone)(TONE_STONE + TONE_STEP - dim / 2);
    }
    if (rock[y][x - 3] <= 0 || rock[y - 2][x] <= 0) {
        return (Tone)(TONE_STONE + 2 * TONE_STEP - dim / 2);
    }
    if (from_lip <= 1 + (crag_texel(painter, tier, x, y) >= TONE_CRAG)) {
        return (Tone)(TONE_STONE + 5 * TONE_STEP - dim);
    }
    if (rock[y - 3][x] <= 0 || rock[y][x - 4] <= 0) {
        return (Tone)(TONE_STONE + 5 * TONE_STEP - 1 - 2 * dim);
    }
    if (tier->underground) {
        return roof_tone(painter, tier, x, y, from_lip);
    }
    return crag_tone(painter, tier, x, y, from_lip > 3 && rock[y][x] > 3 * CONTOUR_PIXEL);
}

/* `lip` is the face's first row, and `foot` the row after its last. */
static Tone face_tone(const Painter *painter, const Tier *tier, int x, int y, int lip, int foot) {
    ContourRow *rock = tier->rock;
    if (y == foot - 1 || rock[y][x - 1] <= 0 || rock[y][x + 1] <= 0) {
        return TONE_INK + 1;
    }
    int64_t along = painter_pixel(painter, x + tier->peak * PEAK_SHIFT_X, 0).x;
    Tone tone = painter->paints->sheet[FACE_ROW + y - lip][along & (GROUND_SHEET_WIDTH - 1)];
    /* The light is from the left, so a face that turns that way is brighter. */
    int turn = rock[foot - 1][x + 4] - rock[foot - 1][x - 4];
    int light = (turn > FACE_TURNED) - (turn < -FACE_TURNED) - (foot - y <= 6) - (foot - y <= 3);
    return (Tone)CLAMP(tone + light, TONE_INK + 1, TONE_STONE + 4 * TONE_STEP);
}

/* Just inside the outline and the sides, all the way round. */
static bool is_rim(const Tier *tier, int x, int y, int from_lip) {
    ContourRow *rock = tier->rock;
    bool within = rock[y - 2][x] > 0 && rock[y][x - 3] > 0 && rock[y][x + 3] > 0;
    return !tier->underground && from_lip > 0 && within &&
           (from_lip == 1 || rock[y - 3][x] <= 0 || rock[y][x - 4] <= 0 || rock[y][x + 4] <= 0);
}

static void paint_column(Painter *painter, const Tier *tier, int x) {
    for (int y = -EXTRA; y < PATCH_END;) {
        int head = y;
        while (y < SQUARE_PIXELS + EXTRA && tier->rock[y][x] > 0) {
            y++;
        }
        int foot = y++;
        int lip = foot - MIN(FACE_PIXELS, (foot - head) * 5 / 8);
        for (int row = MAX(head, PATCH_START); row < MIN(foot, PATCH_END); row++) {
            painter->tones[row][x] = row >= lip ? face_tone(painter, tier, x, row, lip, foot)
                                                : top_tone(painter, tier, x, row, lip - row);
            painter->ripples[row][x] = is_rim(tier, x, row, lip - row) ? RIPPLE_RIM : RIPPLE_NONE;
        }
    }
}

static void cast_shadow(Painter *painter, const Tier *tier) {
    for (int y = PATCH_START; y < PATCH_END; y++) {
        for (int x = PATCH_START; x < PATCH_END; x++) {
            int shade = TONE_STEP * (tier->rock[y - SHADOW_DOWN][x - SHADOW_ACROSS] > 0) +
                        (tier->rock[y - 2][x] > (tier->underground ? -5 : -1) * CONTOUR_PIXEL);
            if (shade > 0 && tier->rock[y][x] <= 0) {
                painter->tones[y][x] = painter_shade(painter, painter->tones[y][x], shade);
            }
        }
    }
}

static void paint_tier(Painter *painter, const Weights *inside, bool peak) {
    if (!contour_reaches(inside, WHOLE_SQUARE)) {
        return;
    }
    ContourRow rock[TALL_PIXELS];
    Weights weights = contour_shape(inside, CONTOUR_FULL);
    contour_fill(rock, &weights, TALL_BAND);
    PixelPoint corner = painter_pixel(painter, 0, -EXTRA);
    contour_roughen(rock, TALL_BAND, painter->grain->wobble, corner,
                    peak ? PEAK_WOBBLE : ROCK_WOBBLE);
    contour_roughen(rock, TALL_BAND, painter->grain->crags, corner, ROCK_WOBBLE);

    Tier tier = {.peak = peak,
                 .underground = painter->tiles[SQUARE_ABOVE][SQUARE_SIDE].biome == BIOME_CAVE,
                 .rock = rock + EXTRA};
    fill_cover(painter, &tier);
    cast_shadow(painter, &tier);
    for (int x = PATCH_START; x < PATCH_END; x++) {
        paint_column(painter, &tier, x);
    }
}

void painter_paint_cliffs(Painter *painter) {
    Weights rock = painter_select(painter, is_rock, false);
    paint_tier(painter, &rock, false);
    Weights peaks = select_peaks(painter, &rock);
    paint_tier(painter, &peaks, true);
}
