#include "render/terrain/painter.h"

#include <string.h>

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

/* Biomes pass into one another in BLEND_STEPS ragged steps. Each adds its colour to a pixel as many
 * times as it has steps there, so it is halved first. */
static void add_biome(const Painter *painter, BiomeId biome, bool last,
                      uint8_t given[PATCH_PIXELS][PATCH_PIXELS],
                      uint32_t patch[PATCH_PIXELS][PATCH_PIXELS]) {
    ContourRow share[SQUARE_PIXELS];
    if (!last) {
        fill_biome_share(painter, biome, share);
    }
    const Colour *colours = painter->paints->colours[biome];
    for (int y = 0; y < PATCH_PIXELS; y++) {
        uint8_t steps[PATCH_PIXELS];
        for (int x = 0; x < PATCH_PIXELS; x++) {
            int value = last ? CONTOUR_FULL : share[PATCH_START + y][PATCH_START + x];
            int due = (value * BLEND_STEPS + CONTOUR_FULL * (BLEND_STEPS + 1)) / (2 * CONTOUR_FULL);
            due = CLAMP(due, given[y][x], BLEND_STEPS);
            steps[x] = (uint8_t)(due - given[y][x]);
            given[y][x] = (uint8_t)due;
        }
        const Tone *tones = &painter->tones[PATCH_START + y][PATCH_START];
        for (int x = 0; x < PATCH_PIXELS; x++) {
            patch[y][x] += (colours[tones[x]] & 0xfefefe) / BLEND_STEPS * steps[x];
        }
    }
}

void painter_paint(Painter *painter, uint32_t patch[PATCH_PIXELS][PATCH_PIXELS]) {
    memset(painter->ripples, RIPPLE_NONE, sizeof painter->ripples);
    fill_swell(painter);
    painter_paint_soil(painter);
    painter_paint_water(painter);
    painter_paint_cliffs(painter);

    for (int y = 0; y < PATCH_PIXELS; y++) {
        for (int x = 0; x < PATCH_PIXELS; x++) {
            patch[y][x] = (uint32_t)painter->ripples[PATCH_START + y][PATCH_START + x] << 24;
        }
    }
    uint32_t biomes = 0;
    for (int row = SQUARE_ABOVE - SQUARE_SIDE; row < SQUARE_ABOVE + SQUARE_TILES + SQUARE_SIDE;
         row++) {
        for (int column = 0; column < SQUARE_COLUMNS; column++) {
            biomes |= 1U << painter->tiles[row][column].biome;
        }
    }
    uint8_t given[PATCH_PIXELS][PATCH_PIXELS] = {0};
    while (biomes != 0) {
        BiomeId biome = (BiomeId)__builtin_ctz(biomes);
        biomes &= biomes - 1;
        add_biome(painter, biome, biomes == 0, given, patch);
    }
}
