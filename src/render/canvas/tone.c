#include "render/canvas/tone.h"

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

typedef struct {
    Cast green, stone, earth, water;
} BiomeCasts;

/* clang-format off */
static const BiomeCasts CASTS[BIOME_COUNT] = {
    [BIOME_FOREST]    = {.green = {{-10, -2,   0}}},
    [BIOME_PINE]      = {.green = {{-20, -6,  20}}, .stone = {{-4, -1,   3}}, .water = {{-14, -2,  -6}}},
    [BIOME_DESERT]    = {.green = {{ 24,  7,   0}}, .stone = {{24,  0, -27}}, .water = {{  0, 26,   4}},
                         .earth = {{  4, -1,  -8}}},
    [BIOME_MARSH]     = {.green = {{ -2, -6,   0}}, .stone = {{-3,  0,  -5}}, .water = {{ 16, 10, -22}}},
    [BIOME_HIGHLANDS] = {.green = {{ 14, -1,  10}}},
    [BIOME_SNOWFIELD] = {.green = {{ -4, -3,  70}}, .stone = {{-6,  0,  11}}, .water = {{ 24,  8,   6}},
                         .earth = {{ -4,  2,  30}}},
    [BIOME_COAST]     = {.green = {{ 10,  3,   0}}, .water = {{-4, 10,   3}}},
    [BIOME_ISLANDS]   = {.green = {{ -6,  7,   0}}, .stone = {{10,  4,  -6}}, .water = {{-34, 28,   0}},
                         .earth = {{  3,  6,  14}}},
    [BIOME_AUTUMN]    = {.green = {{ 42, -5, -12}}, .water = {{ 4, -2,  -7}}},
    [BIOME_BLOSSOM]   = {.green = {{ 16,  9,  22}}, .stone = {{ 7,  1,   5}}, .water = {{ 16,  5,   9}}},
    [BIOME_SEA]       = {.green = {{ 10,  3,   0}}, .water = {{-4, 10,   3}}},
    [BIOME_CAVE]      = {.green = {{-35,-20,  35}}, .stone = {{-6, -8,  -2}}, .water = {{-30,  0, -16}},
                         .earth = {{ -8,  0,  36}}},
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

Cast tone_cast(Tone tone, BiomeId biome) {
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
    return colour_cast(plain, tone_cast(tone, biome));
}
