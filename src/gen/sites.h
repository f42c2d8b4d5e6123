/* What stands at a region's site. The camp, the beacons and their caves are where the chain puts
 * them; elsewhere one salted candidate is checked against the land, so no neighbour is asked. */
#pragma once

#include "content/templates.h"
#include "gen/generator.h"

typedef struct {
    TilePoint tile;
    Sample land;
    BiomeId biome;
    const Template *template; /* NULL where nothing stands */
    LandmarkKind kind;
    uint32_t bits; /* random, for its surroundings */
} Site;

Site site_at(const Generator *generator, Region region);
