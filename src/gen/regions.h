/* The lattice that everything larger than a tile hangs on. The world is cut into regions, each with
 * one site somewhere near its middle, where a landmark may stand. Trails run from site to site,
 * and rivers along the borders from corner to corner. So no river runs through a site, and a trail
 * meets a river only square on, at the gate between two regions: a bridge always fits. */
#pragma once

#include "base/coords.h"

enum {
    REGION_WIDTH = 56, /* tiles */
    REGION_HEIGHT = 44,
    SITE_PLAY_X = 13, /* how far from the middle a site may be */
    SITE_PLAY_Y = 7,
};

typedef struct {
    int64_t x, y;
} Region;

typedef struct {
    uint64_t key;
    TilePoint middle; /* of region 0,0, whose site is the camp's */
} Regions;

Regions regions_make(uint64_t seed);

static inline bool region_equal(Region a, Region b) {
    return a.x == b.x && a.y == b.y;
}

static inline Region region_toward(Region region, Direction direction) {
    return (Region){region.x + DIRECTIONS[direction].x, region.y + DIRECTIONS[direction].y};
}

Region region_of(const Regions *regions, TilePoint tile);
/* The low 32 bits place the site; the rest are for what stands there. */
uint64_t region_hash(const Regions *regions, Region region);
TilePoint region_site(const Regions *regions, Region region);

/* Between the sites of two neighbours, the second east or south of the first. */
TilePoint region_gate(const Regions *regions, TilePoint first, TilePoint second);

/* From -reach to reach, by the low 16 bits. */
static inline int32_t jitter(uint64_t bits, int32_t reach) {
    return (int32_t)(((bits & UINT16_MAX) * (uint64_t)(2 * reach + 1)) >> 16) - reach;
}
