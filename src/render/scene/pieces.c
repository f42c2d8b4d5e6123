#include "render/scene/pieces.h"

#include "sim/features/home/rooms.h"

enum {
    STYLE_REACH = 6, /* tiles that a door or window looks along its wall */
    ACROSS = JOIN_EAST | JOIN_WEST,
    ALONG = JOIN_NORTH | JOIN_SOUTH,
    FIRST_VARIANT = 16, /* of a wall's cells */
};

static ObjectId beside(const Drawing *drawing, TilePoint tile, Direction side) {
    return (ObjectId)drawing_tile(drawing, tile_toward(tile, side)).object;
}

static bool is_walling(ObjectId object) {
    return object_has(object, TRAIT_ENCLOSES);
}

static bool is_fencing(ObjectId object) {
    return (object >= OBJECT_RAIL_FENCE && object <= OBJECT_GATE) || object == OBJECT_FENCE;
}

static bool is_barrier(ObjectId object) {
    return is_walling(object) || is_fencing(object);
}

static int joins_of(const Drawing *drawing, TilePoint tile, bool (*joins_with)(ObjectId)) {
    int joins = 0;
    for (Direction side = NORTH; side < DIRECTION_COUNT; side += 2) {
        joins |= joins_with(beside(drawing, tile, side)) << side / 2;
    }
    return joins;
}

bool pieces_is_sidelong(const Drawing *drawing, TilePoint tile) {
    int walls = joins_of(drawing, tile, is_walling);
    int joins = walls && drawing_tile(drawing, tile).object != OBJECT_GATE
                    ? walls
                    : joins_of(drawing, tile, is_barrier);
    return __builtin_popcount((unsigned)(joins & ALONG)) >
           __builtin_popcount((unsigned)(joins & ACROSS));
}

/* That of the nearest wall in line with it. */
static int style_near(const Drawing *drawing, TilePoint tile) {
    int open_sides = 0;
    for (int far = 1; far <= STYLE_REACH; far++) {
        for (int turn = 0; turn < 4; turn++) {
            DirectionInfo way = DIRECTIONS[(const Direction[]){WEST, EAST, NORTH, SOUTH}[turn]];
            ObjectId object =
                drawing_tile(drawing, tile_offset(tile, way.x * far, way.y * far)).object;
            open_sides |= !is_walling(object) << turn;
            if (object_is_wall(object) && !(open_sides >> turn & 1)) {
                return (int)(object - OBJECT_TIMBER_WALL);
            }
        }
    }
    return 0;
}

/* A doorway to the north or south is a gap, which shows the wall's end. */
static int wall_joins(const Drawing *drawing, TilePoint tile, Stance stance) {
    int gaps = (beside(drawing, tile, NORTH) == OBJECT_HOUSE_DOOR ? JOIN_NORTH : 0) |
               (beside(drawing, tile, SOUTH) == OBJECT_HOUSE_DOOR ? JOIN_SOUTH : 0);
    return joins_of(drawing, tile, is_walling) & ~gaps & ~stance.parted;
}

static Look wall_look(const Drawing *drawing, int style, TilePoint tile, int cell, Stance stance) {
    int joins = wall_joins(drawing, tile, stance);
    if (stance.low) {
        return (Look){(SpriteId)(SPRITE_TIMBER_LOW_WALL + style), joins};
    }
    bool varied = joins == ACROSS && (style == 0 || !stance.indoors) && cell % 4 >= 1 + (style > 0);
    return (Look){(SpriteId)(SPRITE_TIMBER_WALL + style),
                  varied ? FIRST_VARIANT + cell % 2 : joins};
}

static Look opening_look(const Drawing *drawing, ObjectId object, TilePoint tile, Stance stance) {
    bool sidelong = pieces_is_sidelong(drawing, tile);
    int style = style_near(drawing, tile);
    if (object != OBJECT_HOUSE_DOOR) {
        return stance.low || stance.parted ? wall_look(drawing, style, tile, 0, stance)
                                           : (Look){OBJECTS[object].sprite, 2 * style + sidelong};
    }
    if (sidelong) {
        return (Look){SPRITE_SIDE_DOOR, stance.opened};
    }
    return stance.low ? (Look){SPRITE_LOW_DOOR, 0}
                      : (Look){SPRITE_HOUSE_DOOR, style * DOOR_FRAMES + stance.opened};
}

static int gate_cell(const Drawing *drawing, TilePoint tile, Stance stance) {
    bool white = false;
    for (Direction side = NORTH; side < DIRECTION_COUNT; side += 2) {
        white |= beside(drawing, tile, side) == OBJECT_PICKET_FENCE;
    }
    return (2 * white + pieces_is_sidelong(drawing, tile)) * DOOR_FRAMES + stance.opened;
}

/* A fence meets a house only where it would otherwise end. */
static int fence_cell(const Drawing *drawing, TilePoint tile) {
    int joins = joins_of(drawing, tile, is_fencing);
    return __builtin_popcount((unsigned)joins) < 2 ? joins_of(drawing, tile, is_barrier) : joins;
}

Look pieces_look(const Drawing *drawing, ObjectId object, TilePoint tile, int cell, Stance stance) {
    if (object_is_wall(object)) {
        return wall_look(drawing, (int)(object - OBJECT_TIMBER_WALL), tile, cell, stance);
    }
    if (is_walling(object)) {
        return opening_look(drawing, object, tile, stance);
    }
    if (object == OBJECT_GATE) {
        cell = gate_cell(drawing, tile, stance);
    } else if (is_fencing(object)) {
        cell = fence_cell(drawing, tile);
    } else if (object == OBJECT_JETTY) {
        cell = beside(drawing, tile, EAST) == object || beside(drawing, tile, WEST) == object;
    } else if (object == OBJECT_TABLE || object == OBJECT_BENCH) {
        cell =
            (beside(drawing, tile, EAST) == object) + 2 * (beside(drawing, tile, WEST) == object);
    } else if (object == OBJECT_CHAIR) {
        cell = beside(drawing, tile, EAST) == OBJECT_TABLE   ? 1
               : beside(drawing, tile, WEST) == OBJECT_TABLE ? 2
                                                             : 0;
    } else if (object == OBJECT_BIRD_BATH) {
        cell = 0; /* the others have a bird in them */
    }
    return (Look){OBJECTS[object].sprite, cell};
}
