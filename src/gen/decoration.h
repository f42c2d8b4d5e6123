/* Plants, stones and litter: each tile of a classified block draws from its habitat's flora. */
#pragma once

#include "content/flora.h"
#include "gen/block.h"

/* The flora as object ids, ready to be indexed by a block's habitats. */
typedef struct {
    uint64_t key;
    uint8_t objects[BIOME_CAVE * HABITAT_COUNT * HABITAT_ROW];
    uint8_t by_letter[UINT8_MAX + 1]; /* OBJECT_NONE where a letter is no object's */
} Decoration;

void decoration_init(Decoration *decoration, uint64_t key);
void decoration_plant(const Decoration *decoration, Block *block);
