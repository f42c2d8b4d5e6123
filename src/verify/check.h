/* The playability checks: flood fills over the generated land that confirm, for one seed, what the
 * generator guarantees by construction. Safe to call from several threads. */
#pragma once

#include "world/world.h"

/* On failure the error names the first check that failed. */
bool check_seed(uint64_t seed, Error *error);
/* The same for a world with its edits, and for one cave of it. */
bool check_world(World *world, Error *error);
bool check_cave(World *world, TilePoint mouth, Error *error);
