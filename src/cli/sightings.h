/* The landmarks around a tile, nearest first. The caller frees the list. */
#pragma once

#include "gen/gen.h"

typedef struct {
    Landmark landmark;
    uint64_t distance_squared;
} Sighting;

typedef struct {
    TilePoint from;
    Sighting *list;
    size_t count, capacity;
} Sightings;

Sightings sightings_in(const Generator *generator, TileArea area, TilePoint from);
