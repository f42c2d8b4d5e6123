/* Errands that lead into the open country. */
#include "sim/features/threads/making.h"

#include <stdlib.h>

#include "sim/features/beacons/beacons.h"
#include "sim/features/charts/charts.h"
#include "sim/features/materials/materials.h"
#include "sim/features/sketches/sketches.h"
#include "sim/features/wildlife/wildlife.h"

enum {
    SPAN_LEAST = 2,
    SPAN_MOST = 5,
    WET_TILES_MAX = 40, /* that a flame must cross with no fire */
    SKETCH_ROOMS = 3,
    LONG_TRIES = 20 * TRIES,
};

int32_t thread_yield_at(const Sim *sim, const Thread *thread, TilePoint tile) {
    Stack yield = thread->kind == ERRAND_STAIR ? OBJECTS[sim_tile_at(sim, tile).object].yield
                                               : materials_at(sim, tile);
    return (int32_t)yield.item == thread->subject && tile_in_world(tile) ? yield.count : 0;
}

static bool has_enough(Making making, TilePoint middle) {
    Thread *thread = making.thread;
    TileArea area = tile_surroundings(middle, GATHERING_REACH / 2, GATHERING_REACH / 2);
    int32_t total = 0;
    for (int32_t i = 0; i < area_count(area); i++) {
        TilePoint tile = area_tile(area, i);
        int32_t yield = thread_yield_at(making.sim, thread, tile);
        if (yield > 0 &&
            (total == 0 || tile_distance(tile, middle) < tile_distance(thread->target, middle))) {
            thread->target = tile;
        }
        total += yield;
    }
    return total >= 2 * thread->count; /* with some to spare */
}

bool make_bring(Making making) {
    BiomeId own = making_tile(making, making.from).biome;
    making.thread->count = random_between(making.dice, 5, 8);
    for (int32_t tries = 0; tries < TRIES; tries++) {
        TilePoint tile = making_somewhere(making, making.from, NEAR, FAR);
        BiomeId biome = making_tile(making, tile).biome;
        making.thread->subject = (int32_t)materials_of_biome(biome);
        if (biome != own && biome != BIOME_SEA && has_enough(making, tile)) {
            return true;
        }
    }
    return false;
}

bool make_stair(Making making) {
    making.thread->subject = ITEM_STONE;
    making.thread->count = 10;
    for (int32_t tries = 0; tries < TRIES; tries++) {
        if (has_enough(making, making_somewhere(making, making.from, NEAR / 2, NEAR + 2 * tries))) {
            return true;
        }
    }
    return false;
}

bool make_postcard(Making making) {
    for (int32_t tries = 0; tries < TRIES; tries++) {
        Animal animals[ANIMALS_A_ROOM];
        if (wildlife_of_room(making.sim,
                             tile_room(making_somewhere(making, making.from, NEAR, FAR)),
                             animals) > 0 &&
            ANIMALS[animals[0].kind].gait != GAIT_FLIES) {
            making.thread->subject = (int32_t)animals[0].kind;
            making.thread->target = position_tile(animals[0].position);
            return true;
        }
    }
    return false;
}

static bool is_unbridged(Tile tile) {
    return tile.ground == GROUND_SHALLOW && object_has(tile.object, TRAIT_SCENERY);
}

static bool is_a_crossing(Making making, TilePoint bank, Direction way, bool of_a_river) {
    Thread *thread = making.thread;
    TilePoint beyond = tile_toward(bank, way);
    Tile near_side = making_tile(making, bank);
    if (GROUNDS[near_side.ground].footing != FOOTING_FREE ||
        tile_footing(near_side) != FOOTING_FREE) {
        return false;
    }
    thread->target = beyond;
    for (thread->count = 0; thread->count < SPAN_MOST && is_unbridged(making_tile(making, beyond));
         thread->count++) {
        thread->end = beyond;
        beyond = tile_toward(beyond, way);
    }
    return thread->count >= SPAN_LEAST && tile_in_world(beyond) &&
           tile_footing(making_tile(making, beyond)) == FOOTING_FREE &&
           making_tile(making, beyond).ground != GROUND_SHALLOW &&
           (!of_a_river || gen_river_at(sim_generator(making.sim), thread->target));
}

/* A river if one is near; else any narrow water, ever further off. */
bool make_bridge(Making making) {
    for (int32_t tries = 0; tries < LONG_TRIES; tries++) {
        TilePoint start =
            making_somewhere(making, making.from, NEAR / 2,
                             FAR - ROOM_WIDTH + tries * (FURTHEST - FAR) / LONG_TRIES);
        Direction way = tries % 2 ? EAST : SOUTH;
        for (int32_t step = 0; step < ROOM_WIDTH; step++, start = tile_toward(start, way)) {
            if (is_a_crossing(making, start, way, tries < 2 * TRIES)) {
                return true;
            }
        }
    }
    return false;
}

bool make_fish(Making making) {
    making.thread->subject = ITEM_FISH;
    making.thread->count = 2;
    for (int32_t tries = 0; tries < LONG_TRIES; tries++) {
        making.thread->target =
            making_somewhere(making, making.from, 1, NEAR + tries * (FURTHEST - NEAR) / LONG_TRIES);
        int32_t wet = 0;
        for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
            TilePoint tile =
                tile_offset(making.thread->target, 3 * DIRECTIONS[side].x, 3 * DIRECTIONS[side].y);
            wet += tile_footing(making_tile(making, tile)) == FOOTING_WATER;
        }
        if (wet == DIRECTION_COUNT &&
            tile_footing(making_tile(making, making.thread->target)) == FOOTING_WATER) {
            return true;
        }
    }
    return false;
}

bool make_sketch(Making making) {
    SketchRequest request = {making.from, SKETCH_ROOMS, ALL_MEANS, making.thread->number,
                             .bare = true};
    bool given = false;
    for (; !given && request.rooms <= 2 * SKETCH_ROOMS; request.rooms += SKETCH_ROOMS) {
        given = sketches_give(making.sim, request, &making.thread->target);
    }
    return given;
}

/* The first is Wren's, who explains it. */
bool make_chart(Making making) {
    bool understood =
        making.thread->giver.role == ROLE_KEEPER || charts_count_finished(making.sim) > 0;
    return understood && charts_give(making.sim, making.from, making.dice);
}

bool make_flame(Making making) {
    const Beacons *beacons = beacons_of(making.sim);
    TilePoint at = tile_toward(beacons->origin, SOUTH);
    if (!beacons_is_lit(making.sim, beacons->origin) ||
        tile_distance(at, beacons->sought) > 2 * (int64_t)FURTHEST) {
        return false;
    }
    Path path =
        path_find(making.sim->world, path_journey(OUTDOORS, at, beacons->sought, ALL_MEANS));
    int32_t wet = 0;
    while (path.count > 0 && wet <= WET_TILES_MAX) {
        at = tile_toward(at, path.steps[--path.count]);
        wet = GROUNDS[making_tile(making, at).ground].footing == FOOTING_WATER
                  ? wet + 1
                  : MAX(wet - WET_TILES_MAX / 4, 0);
    }
    free(path.steps);
    making.thread->place = (Landmark){LANDMARK_BEACON, beacons->origin};
    making.thread->target = making.thread->end = beacons->sought;
    making.thread->count = FLAME_SECONDS;
    return path.reached && wet <= WET_TILES_MAX;
}
