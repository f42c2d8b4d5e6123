/* What fishing and the night share: whether a Haunt holds, how it is told, and the lattice on which
 * both scatter what they have. Nothing here is stored. */
#pragma once

#include "content/haunts.h"
#include "sim/core/core.h"
#include "sim/core/sky.h"

bool haunt_has_biome(Haunt haunt, BiomeId biome);
bool haunt_holds(Haunt haunt, BiomeId biome, Sky sky);
/* Adds a sentence for each thing that it asks. A haunt names two biomes at most. */
void haunt_describe(Haunt haunt, Speech *speech);

/* Twelve patches fill a room. Each has at most one rise and one wonder, so that what is on a tile
 * is found with no search. */
enum { PATCH_WIDTH = 8, PATCH_HEIGHT = 5 };

typedef struct {
    int64_t x, y;
} PatchPoint;

static inline PatchPoint patch_of(TilePoint tile) {
    return (PatchPoint){floor_divide(tile.x, PATCH_WIDTH), floor_divide(tile.y, PATCH_HEIGHT)};
}

static inline TilePoint patch_tile(PatchPoint patch, uint64_t hash) {
    return (TilePoint){patch.x * PATCH_WIDTH + (int64_t)(hash % PATCH_WIDTH),
                       patch.y * PATCH_HEIGHT + (int64_t)(hash / PATCH_WIDTH % PATCH_HEIGHT)};
}

/* Goes through the patches that an area touches: `index` starts at 0, and false is the end. */
bool patch_next(TileArea area, int32_t *index, PatchPoint *patch);

/* Draws of the wildlife's stream, kept apart from its own and from each other by `owner`. */
uint64_t haunt_hash(const Sim *sim, RowKind owner, int64_t x, int64_t y);
