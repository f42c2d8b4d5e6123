/* How far lit country reaches in the picture: as in the rules, but that the newest tower's spreads
 * outward as a wave. */
#pragma once

#include "sim/features/beacons/country.h"

enum {
    WAVE_DELAY_TICKS = 30, /* while the fire catches */
    WAVE_TILE_TICKS = 7,
    WAVE_TICKS = WAVE_DELAY_TICKS + COUNTRY_TILES * WAVE_TILE_TICKS,
};

typedef struct {
    TilePoint tower;
    int32_t left; /* ticks; 0 once it has run its course */
} Wave;

typedef struct {
    LitTowers towers;
    Wave wave;
} Extent;

/* Tiles from its tower; negative before it sets out. */
static inline float wave_reach(Wave wave) {
    return (float)(WAVE_TICKS - WAVE_DELAY_TICKS - wave.left) / WAVE_TILE_TICKS;
}

static inline Extent extent_of(const Sim *sim, TileArea area, Wave wave) {
    return (Extent){country_towers(sim, area), wave};
}

/* How many tiles inside the edge a tile of that area is, or 0 if it is outside. */
float extent_depth(const Extent *extent, TilePoint tile);
