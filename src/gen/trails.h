/* Trails, and the landmarks that they link. A trail leads from one site through a gate to the next,
 * where both have a landmark and the land between is dry. Its core is walkable from end to end: it
 * cuts through rock, clears what grows, and crosses water by a bridge or on stepping stones. */
#pragma once

#include "gen/rivers.h"
#include "gen/sites.h"

/* The trail east or south from a region, if it has one. `rivers` has surveyed the region. */
void trails_plan(const Generator *generator, const Rivers *rivers, Region region,
                 Direction direction, const Site *from, const Site *to, Plan *plan);
