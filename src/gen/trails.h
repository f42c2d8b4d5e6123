/* Trails, and the landmarks that they link. A trail leads from one site through a gate to the next,
 * or aslant over a corner that has no river, where both have a landmark and the land between is
 * dry. Its core is walkable from end to end: it cuts through rock, clears what grows, and crosses
 * water by a bridge or on stepping stones. */
#pragma once

#include "gen/rivers.h"
#include "gen/sites.h"

/* The dry land under the opening's roads, east and south from a region. */
void trails_plan_shoulders(const Generator *generator, Region region, Plan *plan);

/* The trails among four sites: those east and south from the first, which is in `region`, and
 * across the corner between them all. `rivers` has surveyed the region. */
void trails_plan(const Generator *generator, const Rivers *rivers, Region region,
                 const Site north[2], const Site south[2], Plan *plan);
