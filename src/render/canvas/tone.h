/* The ground is painted in tones, and only then coloured, so that shading is a step along a ramp
 * and each biome can have colours of its own. Even tones are the palette in order; an odd one lies
 * halfway between its neighbours. */
#pragma once

#include "base/lanes.h"
#include "content/biomes.h"
#include "render/canvas/palette.h"

typedef uint8_t Tone;

/* The darkest of each ramp: COLOUR_WATER_3 is TONE_WATER + 3 * TONE_STEP. */
enum {
    TONE_STEP = 2,
    TONE_INK = 0,
    TONE_STONE = 1 * TONE_STEP,
    TONE_GREEN = 7 * TONE_STEP,
    TONE_PINE = 15 * TONE_STEP,
    TONE_EARTH = 17 * TONE_STEP, /* runs on into sand */
    TONE_WATER = 25 * TONE_STEP,
    TONE_SNOW = 31 * TONE_STEP, /* runs on into white */
    TONE_MARSH = 34 * TONE_STEP,
    TONE_RED = 37 * TONE_STEP, /* runs on into flame */
    TONE_ACCENT = 42 * TONE_STEP,
    TONE_COUNT = 48 * TONE_STEP,
};

/* Percent to add to red, green and blue. */
typedef struct {
    int8_t channels[3];
} Cast;

/* The darkest tone of its ramp. */
Tone tone_ramp(Tone tone);
Tone tone_nearest(Colour colour);
/* What a biome does to the colours of that ramp. */
Cast tone_cast(Tone tone, BiomeId biome);
Colour tone_colour(Tone tone, BiomeId biome);

LANEWISE Colour colour_cast(Colour plain, Cast cast) {
    Colour colour = 0;
    for (int channel = 0; channel < 3; channel++) {
        uint32_t value = plain >> (16 - 8 * channel) & 0xff;
        value = value * (uint32_t)(100 + cast.channels[channel]) / 100;
        colour = colour << 8 | MIN(value, 0xff);
    }
    return colour;
}
