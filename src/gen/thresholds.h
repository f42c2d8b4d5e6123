/* Where along each field one kind of land gives way to another. Worlds depend on every number.
 * Most are data rather than constants because there are more of them than vector registers: gcc
 * keeps data ready in memory, but would build a constant anew for every vector. */
#pragma once

#include "base/lanes.h"

enum {
    LEVEL_OFFSHORE = -900, /* continent: land below this is an island */
    LEVEL_DEEP = -170,     /* elevation, which climbs some 35 a tile */
    CRAG_WALL = 14000,     /* rock that gives way to nothing */
    GROVE_POND = -4100,
    GROVE_WOODS = 2100, /* trees grow here in any climate */
};

typedef struct {
    Lane offshore;                                    /* continent */
    Lane freezing, cool, hot;                         /* warmth */
    Lane dry, wooded, sodden;                         /* moisture */
    Lane turning, blossoming;                         /* variety */
    Lane open_sea, deep, beach, inland, chilly, high; /* elevation */
    Lane barren, scree, peak, wall;                   /* crag */
    Lane pond, fringe, thicket;                       /* grove; the last two with vigour added */
    Lane least_vigour, most_vigour;
    Lane flowerbed, lush, pool;    /* detail */
    Lane dusty;                    /* drought */
    Lane lakebed, midstream, bank; /* FINE from fresh water */
    Lane verge, causeway, ledge;   /* FINE from a trail */
    Lane wobble;                   /* FINE that a bank or a trail's edge strays */
} Thresholds;

extern const Thresholds THRESHOLDS;
