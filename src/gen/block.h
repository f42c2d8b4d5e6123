/* The piece of the outdoors that is being made: small enough to stay in the cache while each pass
 * goes over it. Terrain fills its fields, strokes bend them, terrain sorts them into grounds and
 * biomes, flora plants those, and stamps have the last word. */
#pragma once

#include "gen/noise.h"

enum {
    BLOCK_APRON = 2, /* rows above and below those wanted, by which thin rock is told */
    BLOCK_ROWS = BLOCK_SIDE - 2 * BLOCK_APRON,
    FINE = 128,             /* parts of a tile, in which distances are measured */
    DISTANT = 3 * FINE,     /* rivers and trails change nothing farther off than this */
    TRAIL_VERGE = FINE - 16 /* from a trail's core: never dirt, never blocked */
};

typedef enum {
    FIELD_CONTINENT, /* the smooth lie of the land, which rivers follow */
    FIELD_ELEVATION, /* the sea is at 0 */
    FIELD_WARMTH,
    FIELD_MOISTURE,
    FIELD_VARIETY, /* where woods turn to blossom or to autumn */
    FIELD_CRAG,    /* rock above 0 */
    FIELD_GROVE,   /* trees where high, ponds where low */
    FIELD_DETAIL,  /* roughens every border */
    FIELD_COUNT
} Field;

typedef uint8_t BytePlane[BLOCK_SIDE][BLOCK_SIDE];

typedef struct {
    Plane fields[FIELD_COUNT];
    Plane river; /* FINE from the bank of a river or lake, negative in it */
    Plane trail; /* FINE from the core of a trail, which is always walkable */
    Plane rock;  /* a mask */
    Plane habitat; /* the row of the flora table, and HABITAT flags */
    BytePlane ground, object, biome, cover, height;
    Grid grid; /* with the apron */
} Block;

enum { HABITAT_KEPT_CLEAR = 1, HABITAT_THICKET = 2, HABITAT_ROW = 64 };
