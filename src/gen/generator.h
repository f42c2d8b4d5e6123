/* What a Generator holds; private to the generator's own files. */
#pragma once

#include "gen/chain.h"
#include "gen/gen.h"
#include "gen/opening.h"
#include "gen/terrain.h"

struct Generator {
    uint64_t seed;
    Terrain terrain;
    Regions regions;
    Chain chain;
    Opening opening;
    uint64_t rivers_key, trails_key, decoration_key, names_key;
};
