/* Closed rooms: the tiles inside an unbroken ring of walls, doors and windows, corners included.
 * Nothing is stored. Each answer is a bounded flood fill of the outdoors, and holds for as long as
 * world_revision does. */
#pragma once

#include "world/world.h"

enum { ENCLOSURE_SIDE_MAX = 32 }; /* tiles, walls included; a wider ring is a yard */

/* The ground plan of a room or a house: a plain value. Bit x of row y is the tile that far from the
 * corner of `bounds`. */
typedef struct {
    TileArea bounds;
    uint32_t inside[ENCLOSURE_SIDE_MAX];
    uint32_t walls[ENCLOSURE_SIDE_MAX]; /* all that encloses and touches the inside */
    int32_t area;                       /* tiles inside */
    ObjectId style; /* its commonest wall; timber if it is all doors and windows */
    bool has_door;
    TilePoint door; /* the southmost, then the westmost, that opens on its inside and off it */
} Enclosure;

static inline bool object_is_wall(ObjectId object) {
    return object >= OBJECT_TIMBER_WALL && object <= OBJECT_STONE_WALL;
}

/* False if the tile is in the open, or is itself part of a wall. */
bool rooms_find(World *world, TilePoint tile, Enclosure *room);
/* That room with all of its style that share a wall with it or with those, while they fit an
 * Enclosure.
 */
bool rooms_find_house(World *world, TilePoint tile, Enclosure *house);
/* The same for someone standing there, who is at home in a doorway too. */
bool rooms_find_shelter(World *world, TilePoint tile, Enclosure *house);

static inline TilePoint enclosure_tile(const Enclosure *plan, int32_t x, int32_t y) {
    return (TilePoint){plan->bounds.x + x, plan->bounds.y + y};
}

bool enclosure_is_inside(const Enclosure *plan, TilePoint tile);
/* The inside and the walls. */
bool enclosure_covers(const Enclosure *plan, TilePoint tile);
