/* What the first half hour needs, settled once for each seed. A layout of beacons is drawn until
 * its distances are right. Then the terrain is slid beneath it to where it fits best, so that the
 * camp tends to be on land already and the third beacon at sea. What is left to guarantee is done
 * with a few roads, which the plan lays on dry land whatever was there, a wall and a moat. */
#pragma once

#include "gen/gen.h"
#include "gen/regions.h"

enum {
    ROADS_MAX = 48,
    MOAT_CLEARANCE = 58, /* tiles from the third beacon in which there is no other site or trail */
    SHAPING_REACH = 120, /* tiles, of the wall and the moat */
};

/* A trail that must be: from a region to the one east or south of it. */
typedef struct {
    Region from;
    Direction direction;
} Road;

typedef struct {
    TilePoint walled; /* the second beacon */
    TilePoint island; /* the third */
    Road roads[ROADS_MAX];
    int32_t road_count;
} Opening;

/* Given the seed, terrain and regions: chooses the chain and the opening, and slides the terrain.
 */
void opening_settle(Generator *generator);

bool opening_has_road(const Opening *opening, Region from, Direction direction);
bool opening_in_moat(const Opening *opening, TilePoint tile);
