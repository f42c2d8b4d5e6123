/* Makes tiles of a classified block: each takes its habitat's ground, and draws from its flora. */
#pragma once

#include "content/flora.h"
#include "gen/block.h"

/* The flora as tiles, ready to be indexed by a block's habitats. Which tiles are spaced repeats
 * from block to block; what stands on them does not, so the eye finds no pattern. */
typedef struct {
    uint64_t key;
    Plane spaced[2]; /* masks: in the open, and in a thicket */
    Packed tiles[BIOME_CAVE * HABITAT_COUNT * HABITAT_ROW];
    uint8_t objects[UINT8_MAX + 1]; /* by letter; OBJECT_NONE for any other */
    uint8_t grounds[UINT8_MAX + 1]; /* by letter; GROUND_COUNT for any other */
} Decoration;

/* For the blocks of an area that begins at that tile. */
void decoration_init(Decoration *decoration, uint64_t key, TilePoint first);
/* From afar there are no objects. */
void decoration_plant(const Decoration *decoration, Block *block);
