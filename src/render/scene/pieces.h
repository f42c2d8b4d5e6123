/* Which picture a built piece has, given what stands beside it: walls and fences join, doors and
 * windows take the style of their wall, and chairs face the table. It reads only drawing_tile, so
 * it serves as well for what is merely planned. */
#pragma once

#include "render/scene/drawing.h"

enum {
    WALL_STYLES = OBJECT_STONE_WALL - OBJECT_TIMBER_WALL + 1,
    WALL_PIXELS = 26, /* from the ground to the eaves */
    DOOR_FRAMES = 4,
};

/* As a sprite's cells count them. */
typedef enum { JOIN_NORTH = 1, JOIN_EAST = 2, JOIN_SOUTH = 4, JOIN_WEST = 8 } Join;

/* Zero is a piece shut, whole and out of doors. */
typedef struct {
    int opened;   /* of a door or gate: from 0 to DOOR_FRAMES - 1 */
    bool low;     /* a wall cut away to show the room behind it */
    bool indoors; /* its face is seen from within, so nothing grows on it */
    int parted;   /* Joins not to make */
} Stance;

typedef struct {
    SpriteId sprite;
    int cell;
} Look;

static inline bool object_is_piece(ObjectId object) {
    return SPRITES[OBJECTS[object].sprite].sheet == SHEET_HOME;
}

/* `cell` is the frame or variant that it would have by itself. */
Look pieces_look(const Drawing *drawing, ObjectId object, TilePoint tile, int cell, Stance stance);
/* Whether a door, window or gate there is in a line from north to south, and so seen from above. */
bool pieces_is_sidelong(const Drawing *drawing, TilePoint tile);
