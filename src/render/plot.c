#include "render/plot.h"

#include <string.h>

enum { SALT_STRIP = 1, SALT_SWELL, BLEND_STEPS = 2 };

/* Each band of the world slides the strips along by a different amount, so no two line up. */
StripPoint plot_strip(const Plot *plot, int y) {
    PixelPoint pixel = plot_pixel(plot, 0, y);
    int within = (int)(pixel.y & (STRIP_HEIGHT - 1));
    uint32_t slide = grain_hash((TilePoint){0, (pixel.y - within) / TILE_PIXELS}, SALT_STRIP);
    return (StripPoint){(int)((pixel.x + slide) & (GROUND_SHEET_WIDTH - 1)), within};
}

static void fill_swell(Plot *plot) {
    Weights weights = {0};
    for (int row = -1; row <= PLOT_TILES; row++) {
        for (int column = -1; column <= PLOT_TILES; column++) {
            TilePoint tile = tile_offset(plot->corner, column, row);
            /* Drifts lie along the wind, and off the axes of the grid. */
            TilePoint slanted = {tile.x + tile.y, 2 * tile.y};
            weights.at[PLOT_ABOVE + row][PLOT_SIDE + column] =
                (int16_t)(grain_swell(slanted, 4, SALT_SWELL) +
                          grain_swell(tile, 1, SALT_SWELL) / 2);
        }
    }
    field_fill(plot->swell, &weights, WHOLE_PLOT);
    field_roughen(plot->swell, WHOLE_PLOT, plot->grain->wobble, plot_pixel(plot, 0, 0), 5);
}

static bool biome_up_to(Tile tile, int biome) {
    return tile.biome <= biome;
}

/* How much of each pixel belongs to that biome or an earlier one, from 0 to FIELD_FULL. */
static void fill_biome_share(const Plot *plot, BiomeId biome, FieldRow *share) {
    Weights inside = plot_select(plot, biome_up_to, (int)biome);
    Weights blurred = {0};
    for (int row = PLOT_ABOVE - 1; row <= PLOT_ABOVE + PLOT_TILES; row++) {
        for (int column = PLOT_SIDE - 1; column <= PLOT_SIDE + PLOT_TILES; column++) {
            int count = 0;
            for (int around = 0; around < 25; around++) {
                count += inside.at[row + around / 5 - 2][column + around % 5 - 2];
            }
            blurred.at[row][column] = (int16_t)(count * 2 * FIELD_FULL / 25 - FIELD_FULL);
        }
    }
    field_fill(share, &blurred, WHOLE_PLOT);
    field_roughen(share, WHOLE_PLOT, plot->grain->wobble, plot_pixel(plot, 0, 0), 70);
    field_roughen(share, WHOLE_PLOT, plot->grain->teeth, plot_pixel(plot, 0, 0), 48);
}

/* Biomes pass into one another in BLEND_STEPS ragged steps. Each adds its colour to a pixel as many
 * times as it has steps there, so it is halved first. */
static void add_biome(const Plot *plot, BiomeId biome, bool last,
                      uint8_t given[PATCH_PIXELS][PATCH_PIXELS],
                      uint32_t patch[PATCH_PIXELS][PATCH_PIXELS]) {
    FieldRow share[PLOT_PIXELS];
    if (!last) {
        fill_biome_share(plot, biome, share);
    }
    const Colour *colours = plot->paints->colours[biome];
    for (int y = 0; y < PATCH_PIXELS; y++) {
        uint8_t steps[PATCH_PIXELS];
        for (int x = 0; x < PATCH_PIXELS; x++) {
            int value = last ? FIELD_FULL : share[PATCH_START + y][PATCH_START + x];
            int due = (value * BLEND_STEPS + FIELD_FULL * (BLEND_STEPS + 1)) / (2 * FIELD_FULL);
            due = CLAMP(due, given[y][x], BLEND_STEPS);
            steps[x] = (uint8_t)(due - given[y][x]);
            given[y][x] = (uint8_t)due;
        }
        const Tone *tones = &plot->tones[PATCH_START + y][PATCH_START];
        for (int x = 0; x < PATCH_PIXELS; x++) {
            patch[y][x] += (colours[tones[x]] & 0xfefefe) / BLEND_STEPS * steps[x];
        }
    }
}

void plot_paint(Plot *plot, uint32_t patch[PATCH_PIXELS][PATCH_PIXELS]) {
    memset(plot->ripples, RIPPLE_NONE, sizeof plot->ripples);
    fill_swell(plot);
    plot_paint_soil(plot);
    plot_paint_water(plot);
    plot_paint_cliffs(plot);

    for (int y = 0; y < PATCH_PIXELS; y++) {
        for (int x = 0; x < PATCH_PIXELS; x++) {
            patch[y][x] = (uint32_t)plot->ripples[PATCH_START + y][PATCH_START + x] << 24;
        }
    }
    uint32_t biomes = 0;
    for (int row = PLOT_ABOVE - PLOT_SIDE; row < PLOT_ABOVE + PLOT_TILES + PLOT_SIDE; row++) {
        for (int column = 0; column < PLOT_COLUMNS; column++) {
            biomes |= 1U << plot->tiles[row][column].biome;
        }
    }
    uint8_t given[PATCH_PIXELS][PATCH_PIXELS] = {0};
    while (biomes != 0) {
        BiomeId biome = (BiomeId)__builtin_ctz(biomes);
        biomes &= biomes - 1;
        add_biome(plot, biome, biomes == 0, given, patch);
    }
}
