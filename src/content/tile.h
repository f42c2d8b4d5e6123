/* One tile as the generator makes it and the world keeps it. */
#pragma once

#include "content/biomes.h"
#include "content/grounds.h"
#include "content/objects.h"

typedef struct {
    uint8_t ground; /* GroundId */
    uint8_t object; /* ObjectId */
    uint8_t biome;  /* BiomeId */
    uint8_t cover;  /* CoverId */
} Tile;

static inline Footing footing_of(GroundId ground, ObjectId object) {
    if (object_has(object, TRAIT_SOLID)) {
        return FOOTING_BLOCKED;
    }
    return object_has(object, TRAIT_DECK) ? FOOTING_FREE : GROUNDS[ground].footing;
}

static inline Footing tile_footing(Tile tile) {
    return footing_of((GroundId)tile.ground, (ObjectId)tile.object);
}
