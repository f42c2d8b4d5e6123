#include "render/tone.h"

#include <limits.h>
#include <stddef.h>

static const Colour PALETTE[TONE_COUNT / TONE_STEP] = {
    COLOUR_INK,     COLOUR_STONE_0, COLOUR_STONE_1, COLOUR_STONE_2, COLOUR_STONE_3, COLOUR_STONE_4,
    COLOUR_STONE_5, COLOUR_GREEN_0, COLOUR_GREEN_1, COLOUR_GREEN_2, COLOUR_GREEN_3, COLOUR_GREEN_4,
    COLOUR_GREEN_5, COLOUR_GREEN_6, COLOUR_GREEN_7, COLOUR_PINE_0,  COLOUR_PINE_1,  COLOUR_EARTH_0,
    COLOUR_EARTH_1, COLOUR_EARTH_2, COLOUR_EARTH_3, COLOUR_EARTH_4, COLOUR_SAND_0,  COLOUR_SAND_1,
    COLOUR_SAND_2,  COLOUR_WATER_0, COLOUR_WATER_1, COLOUR_WATER_2, COLOUR_WATER_3, COLOUR_WATER_4,
    COLOUR_WATER_5, COLOUR_SNOW_0,  COLOUR_SNOW_1,  COLOUR_WHITE,   COLOUR_MARSH_0, COLOUR_MARSH_1,
    COLOUR_MARSH_2, COLOUR_RED_0,   COLOUR_RED_1,   COLOUR_RED_2,   COLOUR_FLAME_0, COLOUR_FLAME_1,
    COLOUR_SKIN_0,  COLOUR_SKIN_1,  COLOUR_PINK,    COLOUR_VIOLET,  COLOUR_TUNIC_0, COLOUR_TUNIC_1,
};

/* Percent to add to red, green and blue. */
typedef struct {
    int8_t channels[3];
} Cast;

typedef struct {
    Cast green, stone, earth, water;
} BiomeCasts;

/* clang-format off */
static const BiomeCasts CASTS[BIOME_COUNT] = {
    /*                    green              stone               earth               water */
    [BIOME_FOREST]    = {{{-12,  -2,   0}}, {{ -4,  -1,  -4}}, {{  0,   0,   0}}, {{ -6,   3,  -5}}},
    [BIOME_PINE]      = {{{-20,  -6,  20}}, {{ -8,  -3,   2}}, {{ -6,  -3,   6}}, {{-14,  -2,  -6}}},
    [BIOME_DESERT]    = {{{ 30,   0,  10}}, {{ 24,   0, -27}}, {{  4,  -1,  -8}}, {{  0,  26,   4}}},
    [BIOME_MARSH]     = {{{ -2,  -8,   6}}, {{ -5,  -2,  -7}}, {{ -8,  -5,  -2}}, {{ 16,  10, -22}}},
    [BIOME_HIGHLANDS] = {{{ 16,  -2,  18}}, {{ -2,   0,   3}}, {{ -2,   0,  12}}, {{  0,   4,   2}}},
    [BIOME_SNOWFIELD] = {{{ -4,  -3,  80}}, {{ -8,  -1,  12}}, {{ -8,   0,  30}}, {{ 30,  12,   6}}},
    [BIOME_COAST]     = {{{ 10,   3,  10}}, {{  5,   2,  -4}}, {{  1,   2,   4}}, {{ -4,  12,   3}}},
    [BIOME_ISLANDS]   = {{{ -8,   8,   6}}, {{ 10,   4,  -6}}, {{  3,   6,  14}}, {{-10,  38,   6}}},
    [BIOME_AUTUMN]    = {{{ 44,  -7,  -4}}, {{  5,  -1,  -7}}, {{ -6, -10,  -6}}, {{  6,  -2, -10}}},
    [BIOME_BLOSSOM]   = {{{ 16,   9,  26}}, {{  9,   2,   7}}, {{  7,   6,  24}}, {{ 28,  14,   9}}},
    [BIOME_SEA]       = {{{ 10,   3,  10}}, {{  0,   0,   0}}, {{  1,   2,   4}}, {{ -4,   8,   2}}},
    [BIOME_CAVE]      = {{{-35, -20,  35}}, {{ -6,  -8,  -2}}, {{ -8,   0,  36}}, {{-30,   0, -16}}},
};
/* clang-format on */

Tone tone_ramp(Tone tone) {
    static const Tone RAMPS[] = {TONE_RED,   TONE_MARSH, TONE_SNOW, TONE_WATER,
                                 TONE_EARTH, TONE_PINE,  TONE_GREEN};
    if (tone >= TONE_ACCENT) {
        return tone;
    }
    for (size_t ramp = 0; ramp < COUNT_OF(RAMPS); ramp++) {
        if (tone >= RAMPS[ramp]) {
            return RAMPS[ramp];
        }
    }
    return TONE_INK;
}

static int channel_of(Colour colour, int channel) {
    return (int)(colour >> (16 - 8 * channel) & 0xff);
}

Tone tone_nearest(Colour colour) {
    size_t nearest = 0;
    int least = INT_MAX;
    for (size_t index = 0; index < COUNT_OF(PALETTE); index++) {
        int distance = 0;
        for (int channel = 0; channel < 3; channel++) {
            int difference = channel_of(colour, channel) - channel_of(PALETTE[index], channel);
            distance += difference * difference;
        }
        if (distance < least) {
            least = distance;
            nearest = index;
        }
    }
    return (Tone)(nearest * TONE_STEP);
}

static Cast cast_of(Tone tone, BiomeId biome) {
    switch (tone_ramp(tone)) {
    case TONE_INK:
        return CASTS[biome].stone;
    case TONE_GREEN:
        return CASTS[biome].green;
    case TONE_EARTH:
        return CASTS[biome].earth;
    case TONE_WATER:
        return CASTS[biome].water;
    default:
        return (Cast){{0}};
    }
}

Colour tone_colour(Tone tone, BiomeId biome) {
    Colour below = PALETTE[tone / TONE_STEP];
    Colour above = PALETTE[MIN(tone + 1, TONE_COUNT - 1) / TONE_STEP];
    Colour plain = colour_mix(below, above, OPAQUE / 2);
    Cast cast = cast_of(tone, biome);
    Colour colour = 0;
    for (int channel = 0; channel < 3; channel++) {
        int value = channel_of(plain, channel) * (100 + cast.channels[channel]) / 100;
        colour = colour << 8 | (Colour)MIN(value, 0xff);
    }
    return colour;
}
