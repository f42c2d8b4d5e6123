#include "verify/check.h"

#include <inttypes.h>

#include "gen/cave.h"
#include "sim/core/path.h"
#include "verify/flood.h"

enum {
    ROOMS_ON_FOOT = 20,
    ROOMS_SEARCHED = 8, /* each way, for those */
    GROUNDS_WITHIN = 3, /* rooms */
    FIRST_BEACON_NEAREST = 3,
    FIRST_BEACON_FURTHEST = 6,
    CHAIN_FOLLOWED = 12,
};

static const Means ON_FOOT = {0};
static const Means WITH_PICK = {.axe = true, .pick = true};
static const Means WITH_ALL = {.axe = true, .pick = true, .boat = true};

static bool through_doors(Level level, TilePoint at, Tile tile) {
    return tile.object == OBJECT_DOOR || flood_on_foot(level, at, tile);
}

static bool short_of_a_boat(Level level, TilePoint at, Tile tile) {
    return tile.ground != GROUND_DEEP && path_can_cross(level, at, tile, WITH_ALL);
}

static bool check_start(World *world, TilePoint start, Error *error) {
    RoomPoint origin = {0, 0};
    if (!room_equal(tile_room(start), origin) ||
        tile_footing(world_tile(world, OUTDOORS, start)) != FOOTING_FREE) {
        return error_set(error, "the start is not a free tile of room 0,0");
    }
    bool seen[2 * ROOMS_SEARCHED + 1][2 * ROOMS_SEARCHED + 1] = {{false}};
    int32_t rooms = 0;
    bool wood = false;
    Flood flood = flood_begin(rooms_area(origin, ROOMS_SEARCHED), start);
    while (rooms < ROOMS_ON_FOOT && flood_spread(&flood, world, OUTDOORS, flood_on_foot)) {
        TilePoint at = flood.tiles[flood.next - 1];
        bool *room = &seen[tile_room(at).gy + ROOMS_SEARCHED][tile_room(at).gx + ROOMS_SEARCHED];
        rooms += !*room;
        *room = true;
        for (Direction side = NORTH; side < DIRECTION_COUNT && !wood; side += 2) {
            wood = world_tile(world, OUTDOORS, tile_toward(at, side)).object == OBJECT_COPPICE;
        }
    }
    flood_free(&flood);
    if (rooms < ROOMS_ON_FOOT) {
        return error_set(error, "only %d rooms can be reached on foot", rooms);
    }
    return wood || error_set(error, "wood that regrows cannot be reached on foot");
}

static bool check_grounds(World *world, Error *error) {
    bool found[GROUND_COUNT] = {false};
    for (RoomPoint room = {0, -GROUNDS_WITHIN}; room.gy <= GROUNDS_WITHIN; room.gy++) {
        for (room.gx = -GROUNDS_WITHIN; room.gx <= GROUNDS_WITHIN; room.gx++) {
            const Tile *tiles = world_room(world, OUTDOORS, room);
            for (size_t i = 0; i < ROOM_TILES; i++) {
                found[tiles[i].ground] = true;
            }
        }
    }
    static const GroundId WANTED[] = {GROUND_SHALLOW, GROUND_DIRT, GROUND_GRASS, GROUND_STONE};
    for (size_t i = 0; i < COUNT_OF(WANTED); i++) {
        if (!found[WANTED[i]]) {
            return error_set(error, "there is no %s within %d rooms", GROUNDS[WANTED[i]].name,
                             GROUNDS_WITHIN);
        }
    }
    return true;
}

static bool check_cave_floor(World *world, Level level, Error *error) {
    CaveFloor floor = cave_floor(gen_seed(world_generator(world)), level);
    TilePoint arrival = tile_toward(floor.ladder, SOUTH);
    world_prepare(world, level, floor.bounds);
    Flood locked = flood_fill(world, level, floor.bounds, arrival, flood_on_foot);
    Flood open = flood_fill(world, level, floor.bounds, arrival, through_doors);
    bool connected = flood_on_foot(level, arrival, world_tile(world, level, arrival)) &&
                     flood_has(&open, tile_toward(floor.goal, SOUTH));
    for (int32_t i = 0; i < area_count(floor.bounds); i++) {
        TilePoint at = area_tile(floor.bounds, i);
        Tile tile = world_tile(world, level, at);
        connected = connected && (!flood_on_foot(level, at, tile) || flood_has(&open, at)) &&
                    (tile.object != OBJECT_CHEST || flood_touches(&open, at));
    }
    bool ordered = world_tile(world, level, floor.key).object == OBJECT_KEY &&
                   flood_touches(&locked, floor.key) && flood_touches(&locked, floor.door) &&
                   !flood_touches(&locked, floor.goal);
    flood_free(&locked);
    flood_free(&open);
    return (connected && ordered) ||
           error_set(error, "floor %d of the cave at %" PRId64 ",%" PRId64 " %s", level.floor,
                     level.entrance.x, level.entrance.y,
                     connected ? "does not have its key before its door" : "is not connected");
}

bool check_cave(World *world, TilePoint mouth, Error *error) {
    int32_t floors = cave_floor_count(gen_seed(world_generator(world)), mouth);
    for (Level level = cave_level(mouth, 1); level.floor <= floors; level.floor++) {
        if (!check_cave_floor(world, level, error)) {
            return false;
        }
    }
    return true;
}

/* To the tile that the player is set down on, which is also one to use the landmark from. */
static bool check_way(World *world, TilePoint from, Landmark to, Means means, const char *what,
                      Error *error) {
    PathQuery query = path_journey(OUTDOORS, from, tile_toward(to.tile, SOUTH), means);
    query.beside = false;
    return path_exists(world, query) || error_set(error, "%s cannot be reached", what);
}

static bool check_island(World *world, TilePoint shore, TilePoint beacon, Error *error) {
    TileArea bounds = path_journey(OUTDOORS, shore, beacon, WITH_ALL).bounds;
    Flood flood = flood_fill(world, OUTDOORS, bounds, tile_toward(beacon, SOUTH), short_of_a_boat);
    bool joined = flood_has(&flood, shore);
    flood_free(&flood);
    return !joined || error_set(error, "the third beacon does not lie across deep water");
}

static bool check_expedition(World *world, TilePoint start, Error *error) {
    const Generator *generator = world_generator(world);
    Landmark first = gen_nearest_beacon(generator, start);
    Landmark second = gen_next_beacon(generator, first);
    Landmark third = gen_next_beacon(generator, second);
    Landmark cave = gen_ember_cave(generator, second);
    TilePoint from_first = tile_toward(first.tile, SOUTH);
    TilePoint from_second = tile_toward(second.tile, SOUTH);
    int64_t rooms = room_distance(tile_room(start), tile_room(first.tile));
    if (rooms < FIRST_BEACON_NEAREST || rooms > FIRST_BEACON_FURTHEST) {
        return error_set(error, "the first beacon is %" PRId64 " rooms away", rooms);
    }
    return check_way(world, start, first, ON_FOOT, "on foot, the first beacon", error) &&
           check_way(world, from_first, second, WITH_PICK, "with a pick, the second beacon",
                     error) &&
           check_way(world, from_second, cave, WITH_PICK, "with a pick, the ember cave", error) &&
           check_island(world, from_second, third.tile, error) &&
           check_way(world, from_second, third, WITH_ALL, "by boat, the third beacon", error) &&
           check_cave(world, cave.tile, error);
}

static bool stands(World *world, Landmark landmark, LandmarkKind kind, TilePoint near) {
    return landmark.kind == kind &&
           room_distance(tile_room(landmark.tile), tile_room(near)) <= CHAIN_ROOMS_MAX &&
           world_tile(world, OUTDOORS, landmark.tile).object == LANDMARKS[kind].heart &&
           tile_footing(world_tile(world, OUTDOORS, tile_toward(landmark.tile, SOUTH))) ==
               FOOTING_FREE;
}

static bool check_chain(World *world, TilePoint start, Error *error) {
    const Generator *generator = world_generator(world);
    TilePoint passed[CHAIN_FOLLOWED + 1] = {start};
    Landmark beacon = gen_nearest_beacon(generator, start);
    for (int32_t leg = 1; leg <= CHAIN_FOLLOWED; leg++) {
        bool again = false;
        for (int32_t i = 0; i < leg; i++) {
            again = again || tile_equal(passed[i], beacon.tile);
        }
        if (again || !stands(world, beacon, LANDMARK_BEACON, passed[leg - 1])) {
            return error_set(error, "the chain breaks at beacon %d", leg);
        }
        if (!stands(world, gen_ember_cave(generator, beacon), LANDMARK_CAVE, beacon.tile)) {
            return error_set(error, "beacon %d has no ember cave", leg);
        }
        passed[leg] = beacon.tile;
        beacon = gen_next_beacon(generator, beacon);
    }
    return true;
}

typedef struct {
    World *world;
    Error *error;
    bool passed;
} CaveSurvey;

static bool survey_cave(void *context, Landmark landmark) {
    CaveSurvey *survey = context;
    survey->passed =
        landmark.kind != LANDMARK_CAVE || check_cave(survey->world, landmark.tile, survey->error);
    return survey->passed;
}

bool check_world(World *world, Error *error) {
    TilePoint start = gen_start(world_generator(world));
    CaveSurvey survey = {world, error, true};
    gen_landmarks(world_generator(world), rooms_area(tile_room(start), GROUNDS_WITHIN), survey_cave,
                  &survey);
    world_prepare(world, OUTDOORS, rooms_area(tile_room(start), FIRST_BEACON_FURTHEST));
    return survey.passed && check_start(world, start, error) && check_grounds(world, error) &&
           check_chain(world, start, error) && check_expedition(world, start, error);
}

bool check_seed(uint64_t seed, Error *error) {
    Ledger *ledger = ledger_create();
    World *world = world_create(seed, ledger, WORLD_CACHE_BITS);
    bool passed = check_world(world, error);
    world_destroy(world);
    ledger_destroy(ledger);
    return passed;
}
