/* The 48 colours of assets/art/palette.gpl. Each ramp runs from dark to light. */
#pragma once

#include <stdint.h>

typedef uint32_t Colour; /* 0xRRGGBB */

enum {
    COLOUR_INK = 0x1b1428,
    COLOUR_STONE_0 = 0x332e4a,
    COLOUR_STONE_1 = 0x4f4a66,
    COLOUR_STONE_2 = 0x716b82,
    COLOUR_STONE_3 = 0x958f9c,
    COLOUR_STONE_4 = 0xb8b1b0,
    COLOUR_STONE_5 = 0xdbd4c6,
    COLOUR_GREEN_0 = 0x15303b,
    COLOUR_GREEN_1 = 0x1d4f45,
    COLOUR_GREEN_2 = 0x2a7048,
    COLOUR_GREEN_3 = 0x479047,
    COLOUR_GREEN_4 = 0x64a84a,
    COLOUR_GREEN_5 = 0x79b84e,
    COLOUR_GREEN_6 = 0x9ccd58,
    COLOUR_GREEN_7 = 0xcfe67c,
    COLOUR_PINE_0 = 0x2c7d68,
    COLOUR_PINE_1 = 0x58a77c,
    COLOUR_EARTH_0 = 0x3a202c,
    COLOUR_EARTH_1 = 0x5e3634,
    COLOUR_EARTH_2 = 0x86533a,
    COLOUR_EARTH_3 = 0xa97244,
    COLOUR_EARTH_4 = 0xc39058,
    COLOUR_SAND_0 = 0xd9b276,
    COLOUR_SAND_1 = 0xedd192,
    COLOUR_SAND_2 = 0xf9eab9,
    COLOUR_WATER_0 = 0x1c2a5c,
    COLOUR_WATER_1 = 0x26529b,
    COLOUR_WATER_2 = 0x2f74b8,
    COLOUR_WATER_3 = 0x3f98cc,
    COLOUR_WATER_4 = 0x68c2dc,
    COLOUR_WATER_5 = 0xb0e8ea,
    COLOUR_SNOW_0 = 0xa6b4dc,
    COLOUR_SNOW_1 = 0xd6e1f2,
    COLOUR_WHITE = 0xfdfaf0,
    COLOUR_MARSH_0 = 0x3f5540,
    COLOUR_MARSH_1 = 0x5e7646,
    COLOUR_MARSH_2 = 0x879750,
    COLOUR_RED_0 = 0x7c2439,
    COLOUR_RED_1 = 0xc7383e,
    COLOUR_RED_2 = 0xee6a48,
    COLOUR_FLAME_0 = 0xf69d3c,
    COLOUR_FLAME_1 = 0xfdd354,
    COLOUR_SKIN_0 = 0xd98c6c,
    COLOUR_SKIN_1 = 0xf9c9a0,
    COLOUR_PINK = 0xf29ab4,
    COLOUR_VIOLET = 0x8a62b8,
    COLOUR_TUNIC_0 = 0x3a62dc,
    COLOUR_TUNIC_1 = 0x70a2f8,
};

enum { OPAQUE = 255 }; /* alphas run from 0 to this */

/* `alpha` of `over`, and the rest of `under`. */
static inline Colour colour_mix(Colour under, Colour over, int alpha) {
    uint32_t part = (uint32_t)(alpha + (alpha >> 7));
    uint32_t red_blue = (over & 0xff00ff) * part + (under & 0xff00ff) * (256 - part);
    uint32_t green = (over & 0xff00) * part + (under & 0xff00) * (256 - part);
    return ((red_blue & 0xff00ff00) | (green & 0xff0000)) >> 8;
}
