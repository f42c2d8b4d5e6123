/* Sorts the tiles of a block into biomes and habitats, once its fields are filled and bent. */
#pragma once

#include "gen/block.h"

void habitats_classify(Block *block);
