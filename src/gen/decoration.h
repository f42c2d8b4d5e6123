/* Makes tiles of a classified block: each takes its habitat's ground, and draws from its flora. */
#pragma once

#include "content/flora.h"
#include "gen/block.h"

/* The flora as tiles, ready to be indexed by a block's habitats. */
typedef struct {
    uint64_t key;
    Packed tiles[BIOME_CAVE * HABITAT_COUNT * HABITAT_ROW];
    uint8_t objects[UINT8_MAX + 1]; /* by letter; OBJECT_NONE for any other */
    uint8_t grounds[UINT8_MAX + 1]; /* by letter; GROUND_COUNT for any other */
} Decoration;

void decoration_init(Decoration *decoration, uint64_t key);
/* From afar there are no objects. */
void decoration_plant(const Decoration *decoration, Block *block);
