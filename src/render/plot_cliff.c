/* Rock. Its outline is cut from its own tiles, and the face is the lowest part of that outline, so
 * what looks solid is what blocks and no cliff ever stands in front of the player. Thin rock gets a
 * lower face, to leave room for a top. Peaks are a second tier, painted the same way on the first.
 */
#include "render/plot.h"

enum {
    FACE_PIXELS = 24,
    EXTRA_TILES = 2, /* above and below the plot, to find where each column of rock ends */
    EXTRA = EXTRA_TILES * TILE_PIXELS,
    TALL_PIXELS = PLOT_PIXELS + 2 * EXTRA,
    SHADOW_ACROSS = 5,
    SHADOW_DOWN = 3,
    SNOW_LINE = 200, /* of the cover less the swell */
    MOSS_LINE = -338,
    TONE_CRAG = TONE_STONE + 3 * TONE_STEP, /* the commonest in the sheet's top of rock */
};

#define TALL_BAND ((FieldBand){-EXTRA_TILES, PLOT_TILES + 2 * EXTRA_TILES})

typedef struct {
    bool peak, underground;
    FieldRow *rock;              /* row 0 is the plot's; it reaches EXTRA above and below */
    FieldRow cover[PLOT_PIXELS]; /* positive where snow may lie, and lowest where moss may */
} Tier;

static bool is_rock(Tile tile, int peak_only) {
    return tile.ground == GROUND_ROCK && (!peak_only || tile.cover == COVER_PEAK);
}

/* A peak keeps back from the edge of the rock beneath it, and clear of that rock's face. */
static Weights select_peaks(const Plot *plot, const Weights *rock) {
    Weights peaks = plot_select(plot, is_rock, true);
    for (int row = 1; row < PLOT_ROWS - 2; row++) {
        for (int column = 1; column < PLOT_COLUMNS - 1; column++) {
            for (int around = 0; around < 12 && peaks.at[row][column]; around++) {
                peaks.at[row][column] = rock->at[row + around / 3 - 1][column + around % 3 - 1];
            }
        }
    }
    return peaks;
}

static void fill_cover(const Plot *plot, Tier *tier) {
    Weights weights;
    for (int row = 0; row < PLOT_ROWS; row++) {
        for (int column = 0; column < PLOT_COLUMNS; column++) {
            BiomeId biome = (BiomeId)plot->tiles[row][column].biome;
            bool snowy = biome == BIOME_SNOWFIELD || (biome == BIOME_HIGHLANDS && tier->peak);
            bool bare = biome == BIOME_DESERT || biome == BIOME_SEA || tier->peak;
            weights.at[row][column] = (int16_t)(snowy ? FIELD_FULL : bare ? 0 : -FIELD_FULL);
        }
    }
    field_fill(tier->cover, &weights, WHOLE_PLOT);
}

static Tone crag_texel(const Plot *plot, const Tier *tier, int x, int y) {
    PixelPoint pixel = plot_pixel(plot, x + tier->peak * 200, y + tier->peak * 90);
    return plot->paints
        ->sheet[CRAG_ROW + (pixel.y & (CRAG_HEIGHT - 1))][pixel.x & (GROUND_SHEET_WIDTH - 1)];
}

/* Underground the top of rock is the unseen mass beyond the walls: it sinks into the dark. */
static Tone roof_tone(const Plot *plot, const Tier *tier, int x, int y, int from_lip) {
    int inward = MIN(tier->rock[y][x], from_lip * FIELD_PIXEL * 2 / 3);
    int shade = 3 + (inward > 170) + (inward > 225) + (inward > 250);
    int relief = crag_texel(plot, tier, x, y) - TONE_CRAG;
    return plot_shade(plot, (Tone)(TONE_CRAG + relief / (inward > 250 ? 2 : 1)), shade);
}

/* The top away from its edges, with snow or moss where the biome and the swell allow. */
static Tone crag_tone(const Plot *plot, const Tier *tier, int x, int y, bool sheltered) {
    Tone tone = crag_texel(plot, tier, x, y);
    int relief = tone - TONE_CRAG;
    int cover = tier->cover[y][x] - plot->swell[y][x];
    /* Below the peaks only the high slabs hold snow, or rock would pass for a field to walk on. */
    if (sheltered && cover > SNOW_LINE && (tier->peak ? relief >= -1 : relief > 0)) {
        return (Tone)(TONE_SNOW + CLAMP(2 * TONE_STEP + relief * 3 / 4, 0, 2 * TONE_STEP));
    }
    PixelPoint pixel = plot_pixel(plot, x, y);
    int moss = MOSS_LINE - cover + *grain_at(plot->grain->crags, pixel.x, pixel.y) / 6 +
               *grain_at(plot->grain->teeth, pixel.x, pixel.y) / 16;
    if (sheltered && moss > 0 && relief >= -TONE_STEP) {
        return (Tone)(TONE_MARSH + TONE_STEP + CLAMP(relief + 1 + (moss > 12), 0, TONE_STEP));
    }
    /* Its lightest slabs stay darker than scree, which can be walked on. */
    return (Tone)(tone - (relief > 0) + (tier->peak && relief <= 0));
}

/* From the outside in: an outline, the sides, a bright lip, then the top itself. */
static Tone top_tone(const Plot *plot, const Tier *tier, int x, int y, int from_lip) {
    FieldRow *rock = tier->rock;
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
    if (from_lip <= 1 + (crag_texel(plot, tier, x, y) >= TONE_CRAG)) {
        return (Tone)(TONE_STONE + 5 * TONE_STEP - dim);
    }
    if (rock[y - 3][x] <= 0 || rock[y][x - 4] <= 0) {
        return (Tone)(TONE_STONE + 5 * TONE_STEP - 1 - 2 * dim);
    }
    if (tier->underground) {
        return roof_tone(plot, tier, x, y, from_lip);
    }
    return crag_tone(plot, tier, x, y, from_lip > 3 && rock[y][x] > 3 * FIELD_PIXEL);
}

/* `lip` is the face's first row, and `foot` the row after its last. */
static Tone face_tone(const Plot *plot, const Tier *tier, int x, int y, int lip, int foot) {
    FieldRow *rock = tier->rock;
    if (y == foot - 1 || rock[y][x - 1] <= 0 || rock[y][x + 1] <= 0) {
        return TONE_INK + 1;
    }
    int64_t along = plot_pixel(plot, x + tier->peak * 200, 0).x;
    Tone tone = plot->paints->sheet[FACE_ROW + y - lip][along & (GROUND_SHEET_WIDTH - 1)];
    /* The light is from the left, so a face that turns that way is brighter. */
    int turn = rock[foot - 1][x + 4] - rock[foot - 1][x - 4];
    int light = (turn > 120) - (turn < -120) - (foot - y <= 6) - (foot - y <= 3);
    return (Tone)CLAMP(tone + light, TONE_INK + 1, TONE_STONE + 4 * TONE_STEP);
}

static void paint_column(Plot *plot, const Tier *tier, int x) {
    for (int y = -EXTRA; y < PATCH_END;) {
        int head = y;
        while (y < PLOT_PIXELS + EXTRA && tier->rock[y][x] > 0) {
            y++;
        }
        int foot = y++;
        int lip = foot - MIN(FACE_PIXELS, (foot - head) * 5 / 8);
        for (int row = MAX(head, PATCH_START); row < MIN(foot, PATCH_END); row++) {
            plot->tones[row][x] = row >= lip ? face_tone(plot, tier, x, row, lip, foot)
                                             : top_tone(plot, tier, x, row, lip - row);
            plot->ripples[row][x] = RIPPLE_NONE;
        }
    }
}

static void cast_shadow(Plot *plot, const Tier *tier) {
    for (int y = PATCH_START; y < PATCH_END; y++) {
        for (int x = PATCH_START; x < PATCH_END; x++) {
            int shade = TONE_STEP * (tier->rock[y - SHADOW_DOWN][x - SHADOW_ACROSS] > 0) +
                        (tier->rock[y - 2][x] > (tier->underground ? -5 : -1) * FIELD_PIXEL);
            if (shade > 0) {
                plot->tones[y][x] = plot_shade(plot, plot->tones[y][x], shade);
            }
        }
    }
}

static void paint_tier(Plot *plot, const Weights *inside, bool peak) {
    if (!field_reaches(inside, WHOLE_PLOT)) {
        return;
    }
    FieldRow rock[TALL_PIXELS];
    Weights weights = field_shape(inside, FIELD_FULL);
    field_fill(rock, &weights, TALL_BAND);
    PixelPoint corner = plot_pixel(plot, 0, -EXTRA);
    field_roughen(rock, TALL_BAND, plot->grain->wobble, corner, peak ? 110 : 56);
    field_roughen(rock, TALL_BAND, plot->grain->crags, corner, 56);

    Tier tier = {.peak = peak,
                 .underground = plot->tiles[PLOT_ABOVE][PLOT_SIDE].biome == BIOME_CAVE,
                 .rock = rock + EXTRA};
    fill_cover(plot, &tier);
    cast_shadow(plot, &tier);
    for (int x = PATCH_START; x < PATCH_END; x++) {
        paint_column(plot, &tier, x);
    }
}

void plot_paint_cliffs(Plot *plot) {
    Weights rock = plot_select(plot, is_rock, false);
    paint_tier(plot, &rock, false);
    Weights peaks = select_peaks(plot, &rock);
    paint_tier(plot, &peaks, true);
}
