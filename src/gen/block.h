/* The piece of the outdoors that is being made: small enough to stay in the cache while each pass
 * goes over it. Terrain fills its fields, strokes bend them, they are sorted into biomes and
 * habitats, decoration makes tiles of those, and stamps have the last word. */
#pragma once

#include "content/tile.h"
#include "gen/noise.h"

enum {
    BLOCK_APRON = 2, /* rows above and below those wanted, by which thin rock is told */
    BLOCK_ROWS = BLOCK_SIDE - 2 * BLOCK_APRON,
    FINE = 128,                /* parts of a tile, in which distances are measured */
    DISTANT = 5 * FINE / 2,    /* rivers and trails change nothing farther off than this */
    TRAIL_SHOULDER = FINE / 8, /* from a trail's core: always dirt, so that it is two tiles wide */
    TRAIL_VERGE = FINE - 16    /* from a trail's core: never dirt, never blocked */
};

typedef enum {
    FIELD_CONTINENT, /* the smooth lie of the land, which rivers follow */
    FIELD_WARMTH,
    FIELD_MOISTURE,
    FIELD_VARIETY,   /* where woods turn to blossom or to autumn */
    FIELD_ELEVATION, /* the sea is at 0 */
    FIELD_CRAG,      /* rock above 0 */
    FIELD_GROVE,     /* trees where high, ponds where low */
    FIELD_DETAIL,    /* roughens every border */
    FIELD_COUNT,
    /* The fields before this change so slowly that, at full scale, two rows of tiles share one. */
    FIELD_FIRST_QUICK = FIELD_ELEVATION
} Field;

/* A tile's ground, cover and object in one lane. */
typedef uint16_t Packed;

static inline Packed pack(GroundId ground, CoverId cover, ObjectId object) {
    return (Packed)(ground | cover << 4 | object << 8);
}

enum { PACKED_GROUND = 0, PACKED_COVER = 4, PACKED_OBJECT = 8 }; /* shifts */

static inline GroundId packed_ground(Packed packed) {
    return (GroundId)(packed & 15);
}

typedef struct {
    Plane fields[FIELD_COUNT];
    Plane river; /* FINE from the bank of a river or lake, negative in it */
    Plane trail; /* FINE from the core of a trail, which is always walkable */
    Plane rock;  /* not where negative */
    Plane biome;
    Plane drought, vigour; /* in slow rows: desert above 0, and how well trees grow */
    Plane habitat;         /* a row of the decoration's table, plus HABITAT_THICKET */
    Packed tiles[BLOCK_SIDE][BLOCK_SIDE];
    TilePoint corner; /* of the apron */
    int64_t step;     /* tiles from one column to the next */
    /* The same for rows, but 2 in a block that is only searched for biomes, which has no apron: at
     * full scale an odd row of tiles has the biomes of the even row above it. */
    int64_t row_step;
    int32_t rows; /* with the apron */
} Block;

/* Whether two of its rows share each row of the slow fields. */
static inline bool block_shares_rows(const Block *block) {
    return block->row_step == 1;
}

/* Which row of the slow fields goes with a row of the block. */
static inline int32_t block_slow_row(const Block *block, int32_t y) {
    int32_t shared = block_shares_rows(block);
    return (y + (int32_t)(block->corner.y & shared)) >> shared;
}

/* What the fields hold at one tile. */
typedef struct {
    Lane continent, warmth, moisture, variety, elevation, crag, grove, detail;
} Sample;

LANEWISE void block_sample(const Block *block, int32_t y, int32_t x, Sample *at) {
    const Plane *fields = block->fields;
    int32_t slow = block_slow_row(block, y);
    *at = (Sample){fields[0][slow][x], fields[1][slow][x], fields[2][slow][x], fields[3][slow][x],
                   fields[4][y][x],    fields[5][y][x],    fields[6][y][x],    fields[7][y][x]};
}

enum { HABITAT_THICKET = 1, HABITAT_ROW = 64 };
