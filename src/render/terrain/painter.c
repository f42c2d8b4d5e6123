#include "render/terrain/painter.h"

#include <string.h>

#include "base/lanes.h"

enum { SALT_STRIP = 1, SALT_SWELL, BLEND_STEPS = 2 };

/* Each band of the world slides the strips along by a different amount, so no two line up. */
StripPoint painter_strip(const Painter *painter, int y) {
    PixelPoint pixel = painter_pixel(painter, 0, y);
    int within = (int)(pixel.y & (STRIP_HEIGHT - 1));
    uint32_t slide = grain_hash((TilePoint){0, (pixel.y - within) / TILE_PIXELS}, SALT_STRIP);
    return (StripPoint){(int)((pixel.x + slide) & (GROUND_SHEET_WIDTH - 1)), within};
}

static void fill_swell(Painter *painter) {
    Weights weights = {0};
    for (int row = -1; row <= SQUARE_TILES; row++) {
        for (int column = -1; column <= SQUARE_TILES; column++) {
            TilePoint tile = tile_offset(painter->corner, column, row);
            /* Drifts lie along the wind, and off the axes of the grid. */
            TilePoint slanted = {tile.x + tile.y, 2 * tile.y};
            weights.at[SQUARE_ABOVE + row][SQUARE_SIDE + column] =
                (int16_t)(grain_swell(slanted, 4, SALT_SWELL) +
                          grain_swell(tile, 1, SALT_SWELL) / 2);
        }
    }
    contour_fill(painter->swell, &weights, WHOLE_SQUARE);
    contour_roughen(painter->swell, WHOLE_SQUARE, painter->grain->wobble,
                    painter_pixel(painter, 0, 0), 5);
}

static bool biome_up_to(Tile tile, int biome) {
    return tile.biome <= biome;
}

/* How much of each pixel belongs to that biome or an earlier one, from 0 to CONTOUR_FULL. */
static void fill_biome_share(const Painter *painter, BiomeId biome, ContourRow *share) {
    Weights inside = painter_select(painter, biome_up_to, (int)biome);
    Weights blurred = {0};
    for (int row = SQUARE_ABOVE - 1; row <= SQUARE_ABOVE + SQUARE_TILES; row++) {
        for (int column = SQUARE_SIDE - 1; column <= SQUARE_SIDE + SQUARE_TILES; column++) {
            int count = 0;
            for (int around = 0; around < 25; around++) {
                count += inside.at[row + around / 5 - 2][column + around % 5 - 2];
            }
            blurred.at[row][column] = (int16_t)(count * 2 * CONTOUR_FULL / 25 - CONTOUR_FULL);
        }
    }
    contour_fill(share, &blurred, WHOLE_SQUARE);
    contour_roughen(share, WHOLE_SQUARE, painter->grain->wobble, painter_pixel(painter, 0, 0), 70);
    contour_roughen(share, WHOLE_SQUARE, painter->grain->teeth, painter_pixel(painter, 0, 0), 48);
}

/* Biomes pass into one another in BLEND_STEPS ragged steps: a pixel has a biome for each, and the
 * mean of their colours. */
typedef uint8_t Blend[BLEND_STEPS][PATCH_PIXELS][PATCH_PIXELS];

/* It takes its share from the later biomes, which have been given theirs. */
TUNED(blend_in, (const Painter *painter, BiomeId biome, Blend blend), (painter, biome, blend)) {
    ContourRow share[SQUARE_PIXELS];
    fill_biome_share(painter, biome, share);
    for (int step = 0; step < BLEND_STEPS; step++) {
        Lane least = lane(CONTOUR_FULL * (2 * step + 1 - BLEND_STEPS) / BLEND_STEPS);
        for (int y = 0; y < PATCH_PIXELS; y++) {
            uint8_t *row = blend[step][y];
            for (int x = 0; x < PATCH_PIXELS; x++) {
                row[x] = share[PATCH_START + y][PATCH_START + x] >= least ? (uint8_t)biome : row[x];
            }
        }
    }
}

/* `mixed` is a constant: without it, all the steps are alike. */
LANEWISE void colour_in(const Painter *painter, Blend blend, bool mixed,
                        uint32_t patch[PATCH_PIXELS][PATCH_PIXELS]) {
    const Paints *paints = painter->paints;
    uint32_t steps = mixed ? BLEND_STEPS : 1;
    for (int y = 0; y < PATCH_PIXELS; y++) {
        const Tone *tones = &painter->tones[PATCH_START + y][PATCH_START];
        const uint8_t *ripples = &painter->ripples[PATCH_START + y][PATCH_START];
        for (int x = 0; x < PATCH_PIXELS; x++) {
            uint32_t sum = 0;
            for (uint32_t step = 0; step < steps; step++) {
                sum += paints->colours[blend[step][y][x]][tones[x]] & 0xfefefe;
            }
            patch[y][x] = (uint32_t)ripples[x] << 24 | sum / steps;
        }
    }
}

void painter_paint(Painter *painter, uint32_t patch[PATCH_PIXELS][PATCH_PIXELS]) {
    memset(painter->ripples, RIPPLE_NONE, sizeof painter->ripples);
    fill_swell(painter);
    painter_paint_soil(painter);
    painter_paint_water(painter);
    painter_paint_cliffs(painter);

    uint32_t biomes = 0;
    for (int row = SQUARE_ABOVE - SQUARE_SIDE; row < SQUARE_ABOVE + SQUARE_TILES + SQUARE_SIDE;
         row++) {
        for (int column = 0; column < SQUARE_COLUMNS; column++) {
            biomes |= 1U << painter->tiles[row][column].biome;
        }
    }
    Blend blend;
    int last = 31 - __builtin_clz(biomes);
    memset(blend, last, sizeof blend);
    for (int biome = last - 1; biome >= 0; biome--) {
        if (biomes >> biome & 1) {
            blend_in(painter, (BiomeId)biome, blend);
        }
    }
    if (biomes == 1U << last) {
        colour_in(painter, blend, false, patch);
    } else {
        colour_in(painter, blend, true, patch);
    }
}
