/* Rivers. Each corner of the regions drains to a lower neighbour in the smooth continent field, so
 * water only runs downhill, and streams that meet go on as one. A corner in the sea ends a river;
 * one with no lower neighbour is a pit, and holds a lake. How much water a corner carries is told
 * from at most three steps upstream, so a river is a function of its surroundings alone. */
#pragma once

#include "gen/generator.h"
#include "gen/plan.h"

enum { NO_OUTFLOW = DIRECTION_COUNT };

/* The north-west corner of a region. */
typedef struct {
    TilePoint site; /* the region's */
    TilePoint tile;
    uint64_t bits;
    Lane level;
    bool at_sea;
    uint8_t outflow;   /* a Direction, or NO_OUTFLOW */
    uint8_t length[2]; /* of the longest stream into it, in steps; and the count before that */
    uint8_t basin[2];  /* the corners that drain through it, likewise */
} Corner;

/* Regions, from the first to the last. */
typedef struct {
    Region first, last;
} RegionSpan;

/* Zeroed, it is ready for rivers_survey. It keeps its memory between surveys: free `corners`. */
typedef struct {
    RegionSpan span;
    Corner *corners;
    size_t capacity;
    int64_t stride;
} Rivers;

void rivers_survey(Rivers *rivers, const Generator *generator, RegionSpan span);
/* For any region of the span, or next to it. */
const Corner *rivers_corner(const Rivers *rivers, Region region);
/* In FINE, of the river that leaves a corner; 0 if none does. */
int32_t rivers_radius(const Corner *corner);
/* Whether there is a river, lake or spring at a region's corner. */
bool rivers_touch(const Rivers *rivers, const Generator *generator, Region region);
/* The radius where a river passes the gate east or south of a region. */
int32_t rivers_at_gate(const Rivers *rivers, Region region, Direction direction);

/* Everything along the borders of the span's regions. */
void rivers_plan(const Rivers *rivers, const Generator *generator, Plan *plan);
