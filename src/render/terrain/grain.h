/* The irregularity that keeps the picture from looking ruled: small seamless patterns that roughen
 * edges, and a hash of the place that picks variants. None of it depends on the seed. */
#pragma once

#include "base/coords.h"
#include "base/random.h"

enum {
    GRAIN_SIZE = 256,
    DAPPLE_RUN = 64,
    GRAIN_PERIOD = 1 << 14, /* tiles after which every look repeats, the rim's among them */
};

/* Values run from -127 to 127. */
typedef int8_t GrainPattern[GRAIN_SIZE][GRAIN_SIZE];

typedef struct {
    GrainPattern wobble; /* smooth, with bends about a tile apart */
    GrainPattern teeth;  /* points four pixels wide, like the edge of turf */
    GrainPattern crags;  /* flat, angular chips */
    /* Wobble with a fine dither, from -8 to 7, for bands of light. Rows repeat their start. */
    int8_t dapple[GRAIN_SIZE][GRAIN_SIZE + DAPPLE_RUN];
} Grain;

void grain_make(Grain *grain);

/* The pattern from a world pixel on; it may be read up to the next multiple of GRAIN_SIZE. */
static inline const int8_t *grain_at(const GrainPattern pattern, int64_t x, int64_t y) {
    return &pattern[(uint64_t)y % GRAIN_SIZE][(uint64_t)x % GRAIN_SIZE];
}

/* How many pixels that is. */
static inline int grain_run(int64_t x) {
    return GRAIN_SIZE - (int)((uint64_t)x % GRAIN_SIZE);
}

/* DAPPLE_RUN pixels of the dapple, from any world pixel on. */
static inline const int8_t *grain_dapple(const Grain *grain, int64_t x, int64_t y) {
    return &grain->dapple[(uint64_t)y % GRAIN_SIZE][(uint64_t)x % GRAIN_SIZE];
}

/* `salt` tells one use from another. */
static inline uint32_t grain_hash(TilePoint tile, uint32_t salt) {
    uint64_t place =
        (uint64_t)tile.y % GRAIN_PERIOD * GRAIN_PERIOD + (uint64_t)tile.x % GRAIN_PERIOD;
    return (uint32_t)hash_mix(STREAM_LOOKS, (uint64_t)salt << 32 | place);
}

/* From -128 to 127, changing smoothly between tiles `spacing` apart: a power of two. */
int grain_swell(TilePoint tile, int spacing, uint32_t salt);
