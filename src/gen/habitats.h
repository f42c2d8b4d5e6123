/* Sorts the tiles of a block into biomes and habitats, once its fields are filled and bent. */
#pragma once

#include "gen/block.h"
#include "gen/gen.h"

void habitats_classify(Block *block);

/* Those of the wanted that lie in the first `width` columns of a block that has no apron. */
BiomeSet habitats_find_biomes(Block *block, int32_t width, BiomeSet wanted);
