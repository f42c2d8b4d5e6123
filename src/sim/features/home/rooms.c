#include "sim/features/home/rooms.h"

/* A fill works in a square with its first tile in the middle, so any room that fits an Enclosure
 * fits. */
enum {
    SQUARE = 2 * ENCLOSURE_SIDE_MAX,
    MIDDLE = ENCLOSURE_SIDE_MAX,
    INSIDE_MAX = ENCLOSURE_SIDE_MAX - 2
};

typedef struct {
    int32_t x, y;
} Cell;

typedef struct {
    TilePoint corner;
    uint64_t inside[SQUARE], walls[SQUARE];
    Cell least, most; /* of the inside */
    Cell waiting[INSIDE_MAX * INSIDE_MAX];
    int32_t waiting_count;
} Fill;

static ObjectId object_at(World *world, TilePoint tile) {
    return (ObjectId)world_tile(world, OUTDOORS, tile).object;
}

static bool encloses(World *world, TilePoint tile) {
    return object_has(object_at(world, tile), TRAIT_ENCLOSES);
}

static bool has_bit(const Enclosure *plan, const uint32_t *rows, TilePoint tile) {
    return area_contains(plan->bounds, tile) &&
           (rows[tile.y - plan->bounds.y] >> (tile.x - plan->bounds.x) & 1) != 0;
}

bool enclosure_is_inside(const Enclosure *plan, TilePoint tile) {
    return has_bit(plan, plan->inside, tile);
}

bool enclosure_covers(const Enclosure *plan, TilePoint tile) {
    return has_bit(plan, plan->inside, tile) || has_bit(plan, plan->walls, tile);
}

static bool leads_out(World *world, const Enclosure *plan, TilePoint door) {
    for (Direction side = NORTH; side < DIRECTION_COUNT; side += 2) {
        TilePoint beyond = tile_offset(door, -DIRECTIONS[side].x, -DIRECTIONS[side].y);
        if (enclosure_is_inside(plan, tile_toward(door, side)) && !enclosure_covers(plan, beyond) &&
            !encloses(world, beyond)) {
            return true;
        }
    }
    return false;
}

/* Works out all that follows from the bounds and the rows. */
static void describe(World *world, Enclosure *plan) {
    int32_t counts[OBJECT_COUNT] = {0};
    plan->area = 0;
    plan->has_door = false;
    plan->door = (TilePoint){0, 0};
    for (int32_t index = 0; index < area_count(plan->bounds); index++) {
        TilePoint tile = area_tile(plan->bounds, index);
        plan->area += enclosure_is_inside(plan, tile);
        ObjectId object = has_bit(plan, plan->walls, tile) ? object_at(world, tile) : OBJECT_NONE;
        counts[object]++;
        if (object == OBJECT_HOUSE_DOOR && (!plan->has_door || tile.y > plan->door.y) &&
            leads_out(world, plan, tile)) {
            plan->has_door = true;
            plan->door = tile;
        }
    }
    plan->style = OBJECT_TIMBER_WALL;
    for (ObjectId wall = OBJECT_TIMBER_WALL; object_is_wall(wall); wall++) {
        plan->style = counts[wall] > counts[plan->style] ? wall : plan->style;
    }
}

/* False once the inside has spread too far to be a room. */
static bool reach(World *world, Fill *fill, Cell cell) {
    uint64_t bit = UINT64_C(1) << cell.x;
    if ((fill->inside[cell.y] | fill->walls[cell.y]) & bit) {
        return true;
    }
    if (encloses(world, tile_offset(fill->corner, cell.x, cell.y))) {
        fill->walls[cell.y] |= bit;
        return true;
    }
    fill->least = (Cell){MIN(fill->least.x, cell.x), MIN(fill->least.y, cell.y)};
    fill->most = (Cell){MAX(fill->most.x, cell.x), MAX(fill->most.y, cell.y)};
    if (MAX(fill->most.x - fill->least.x, fill->most.y - fill->least.y) >= INSIDE_MAX) {
        return false;
    }
    fill->inside[cell.y] |= bit;
    fill->waiting[fill->waiting_count++] = cell;
    return true;
}

bool rooms_find(World *world, TilePoint tile, Enclosure *room) {
    const Cell first = {MIDDLE, MIDDLE};
    Fill fill = {.corner = tile_offset(tile, -MIDDLE, -MIDDLE), .least = first, .most = first};
    if (!reach(world, &fill, first) || fill.waiting_count == 0) {
        return false;
    }
    while (fill.waiting_count > 0) {
        Cell cell = fill.waiting[--fill.waiting_count];
        for (Direction way = NORTH; way < DIRECTION_COUNT; way++) {
            if (!reach(world, &fill,
                       (Cell){cell.x + DIRECTIONS[way].x, cell.y + DIRECTIONS[way].y})) {
                return false;
            }
        }
    }
    Cell corner = {fill.least.x - 1, fill.least.y - 1};
    *room = (Enclosure){.bounds = {fill.corner.x + corner.x, fill.corner.y + corner.y,
                                   fill.most.x + 2 - corner.x, fill.most.y + 2 - corner.y}};
    for (int32_t y = 0; y < room->bounds.height; y++) {
        room->inside[y] = (uint32_t)(fill.inside[corner.y + y] >> corner.x);
        room->walls[y] = (uint32_t)(fill.walls[corner.y + y] >> corner.x);
    }
    describe(world, room);
    return true;
}

static void lay_over(Enclosure *whole, const Enclosure *part) {
    int64_t right = part->bounds.x - whole->bounds.x;
    int64_t down = part->bounds.y - whole->bounds.y;
    for (int32_t y = 0; y < part->bounds.height; y++) {
        whole->inside[down + y] |= part->inside[y] << right;
        whole->walls[down + y] |= part->walls[y] << right;
    }
}

static bool annex(Enclosure *house, const Enclosure *room) {
    TileArea a = house->bounds;
    TileArea b = room->bounds;
    Enclosure both = {.bounds = {.x = MIN(a.x, b.x), .y = MIN(a.y, b.y)}, .style = house->style};
    both.bounds.width = (int32_t)(MAX(a.x + a.width, b.x + b.width) - both.bounds.x);
    both.bounds.height = (int32_t)(MAX(a.y + a.height, b.y + b.height) - both.bounds.y);
    if (room->style != house->style ||
        MAX(both.bounds.width, both.bounds.height) > ENCLOSURE_SIDE_MAX) {
        return false;
    }
    lay_over(&both, house);
    lay_over(&both, room);
    *house = both;
    return true;
}

/* A room next door has a corner where one of its own walls meets ours: only those are tried. */
static bool annex_beside(World *world, Enclosure *house, TilePoint wall) {
    for (Direction side = NORTH; side < DIRECTION_COUNT; side += 2) {
        TilePoint branch = tile_toward(wall, side);
        if (enclosure_covers(house, branch) || !encloses(world, branch)) {
            continue;
        }
        for (Direction turn = 1; turn < DIRECTION_COUNT; turn += DIRECTION_COUNT - 2) {
            TilePoint nook = tile_toward(wall, (side + turn) % DIRECTION_COUNT);
            Enclosure room;
            if (!enclosure_covers(house, nook) && rooms_find(world, nook, &room) &&
                annex(house, &room)) {
                return true;
            }
        }
    }
    return false;
}

static bool annex_one(World *world, Enclosure *house) {
    for (int32_t index = 0; index < area_count(house->bounds); index++) {
        TilePoint tile = area_tile(house->bounds, index);
        if (has_bit(house, house->walls, tile) && annex_beside(world, house, tile)) {
            return true;
        }
    }
    return false;
}

bool rooms_find_house(World *world, TilePoint tile, Enclosure *house) {
    if (!rooms_find(world, tile, house)) {
        return false;
    }
    bool grown = false;
    while (annex_one(world, house)) {
        grown = true;
    }
    if (grown) {
        describe(world, house);
    }
    return true;
}

bool rooms_find_shelter(World *world, TilePoint tile, Enclosure *house) {
    if (object_at(world, tile) != OBJECT_HOUSE_DOOR) {
        return rooms_find_house(world, tile, house);
    }
    for (Direction side = NORTH; side < DIRECTION_COUNT; side += 2) {
        if (rooms_find_house(world, tile_toward(tile, side), house)) {
            return true;
        }
    }
    return false;
}
