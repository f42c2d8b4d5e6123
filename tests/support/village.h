/* Houses to look at and to measure. They are put straight into a story world, at no cost. */
#pragma once

#include "sim/sim.h"

enum { VILLAGE_WIDTH = 48, VILLAGE_HEIGHT = 27 };

/* Rows of letters from `corner`, the last NULL: '#' is `wall`, a space leaves its tile alone, and
 * the rest are in village.c. Whatever a ring encloses is given `floor`. Returns the pieces laid. */
int village_stamp(Sim *sim, TilePoint corner, ObjectId wall, FloorId floor,
                  const char *const *rows);
#define VILLAGE_ROWS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct {
    int pieces, crops;
} VillageCount;

/* Six furnished cottages by a lake, with their lanes and gardens, over whatever was there. `turn`
 * changes which style each has. */
VillageCount village_build(Sim *sim, TilePoint corner, int turn);
/* Where to stand in the middle of it: on the rug of a cottage. */
TilePoint village_fireside(TilePoint corner);
