/* The shortest way between tiles (A*), for clicks, for the quest's promise that a beacon can be
 * reached, and for the solver. */
#pragma once

#include "world/world.h"

/* What the walker may use. With the axe or the pick, a path may lead through what they clear. */
typedef struct {
    bool axe, pick, boat;
} Means;

typedef struct {
    Level level;
    TileArea bounds; /* the search stays inside; holds `from` */
    TilePoint from;
    TileArea goal;
    bool beside; /* end against a side of the goal, not on it */
    Means means;
} PathQuery;

typedef struct {
    bool reached; /* if not, the path leads as near as it can */
    size_t count;
    uint8_t *steps; /* Directions, the last first; the caller frees them */
} Path;

/* A bit for each GroundId. */
typedef uint32_t GroundSet;

Path path_find(World *world, PathQuery query);
/* The same for a walker to whom those grounds are as good as grass. */
Path path_find_over(World *world, PathQuery query, GroundSet opened);

enum { JOURNEY_MARGIN = 96 }; /* tiles */

/* To beside a tile some rooms off, with room to go round things. */
PathQuery path_journey(Level level, TilePoint from, TilePoint to, Means means);
bool path_exists(World *world, PathQuery query);

static inline bool path_passable(Tile tile, bool boat) {
    Footing footing = tile_footing(tile);
    return footing == FOOTING_FREE || (boat && footing == FOOTING_WATER);
}

/* What stands on opened ground still bars the way, and so does the rim. */
static inline bool path_is_opened(TilePoint at, Tile tile, GroundSet opened) {
    return (opened >> tile.ground & 1) && !object_has(tile.object, TRAIT_SOLID) &&
           tile_in_world(at);
}

/* Passable as it is, or once it has been cleared by those means. */
bool path_can_cross(Level level, TilePoint at, Tile tile, Means means);
