/* Finding in the real land what an errand needs. Whatever is chosen has been looked at, so that all
 * that is said of it is true. */
#include "sim/features/threads/private.h"

#include <stdlib.h>

#include "sim/core/path.h"
#include "sim/features/beacons/beacons.h"
#include "sim/features/landmarks/landmarks.h"
#include "sim/features/materials/materials.h"
#include "sim/features/sketches/sketches.h"
#include "sim/features/vaults/vaults.h"
#include "sim/features/wildlife/wildlife.h"

enum {
    NEAR = 100, /* tiles: far enough to be a small journey... */
    FAR = 190,  /* ...and near enough to be a small one */
    FURTHEST = 260,
    TRIES = 48,
    VAULT_CHOICES = 5,
    SPAN_LEAST = 2,
    SPAN_MOST = 5,
    WET_TILES_MAX = 60, /* that a flame must cross with no fire */
    SKETCH_ROOMS = 3,
};

static const Means ALL_MEANS = {true, true, true};

typedef struct {
    Sim *sim;
    Thread *thread;
    Random *dice;
    TilePoint from;
} Making;

typedef struct {
    Nearby *nearby;
    TilePoint from;
    int32_t least, most;
} Listing;

static bool list_landmark(void *context, Landmark landmark) {
    const Listing *listing = context;
    Nearby *nearby = listing->nearby;
    int64_t distance = tile_distance(listing->from, landmark.tile);
    if (distance < listing->least || distance > listing->most) {
        return true;
    }
    size_t at = nearby->count;
    nearby->count += nearby->count < NEARBY_MAX;
    for (; at > 0 && tile_distance(listing->from, nearby->list[at - 1].tile) > distance; at--) {
        if (at < NEARBY_MAX) {
            nearby->list[at] = nearby->list[at - 1];
        }
    }
    if (at < NEARBY_MAX) {
        nearby->list[at] = landmark;
    }
    return true;
}

Nearby landmarks_between(const Sim *sim, TilePoint from, int32_t least, int32_t most) {
    Nearby nearby = {.count = 0};
    gen_landmarks(sim_generator(sim), tile_surroundings(from, most, most), list_landmark,
                  &(Listing){&nearby, from, least, most});
    return nearby;
}

bool hut_is_lived_in(const Sim *sim, Landmark landmark) {
    return landmark.kind == LANDMARK_HUT && !people_get(sim, who_dweller(landmark.tile)).moved;
}

static Tile land_at(Making making, TilePoint tile) {
    return world_tile(making.sim->world, OUTDOORS, tile);
}

static TilePoint somewhere(Making making, TilePoint middle, int32_t least, int32_t most) {
    TilePoint tile = middle;
    for (int32_t tries = 0; tries < TRIES && (tile_distance(tile, middle) < least ||
                                              tile_distance(tile, middle) > most);
         tries++) {
        tile.x = middle.x + random_between(making.dice, -most, most);
        tile.y = middle.y + random_between(making.dice, -most, most);
    }
    return tile_in_world(tile) ? tile : middle;
}

static bool is_spoken_for(const Sim *sim, Landmark landmark) {
    const Threads *threads = threads_of(sim);
    for (int32_t i = 0; i < threads->count; i++) {
        if (threads->list[i].stage != STAGE_HEARD &&
            tile_equal(threads->list[i].place.tile, landmark.tile)) {
            return true;
        }
    }
    return false;
}

/* One that `fits` agrees to, having filled in the rest. It starts among the nearer ones. */
static bool choose_place(Making making, int32_t most, bool (*fits)(Making making)) {
    Nearby nearby = landmarks_between(making.sim, making.from, NEAR, most);
    size_t first = nearby.count > 0 ? random_below(making.dice, (uint32_t)MIN(nearby.count, 6)) : 0;
    for (size_t i = 0; i < nearby.count; i++) {
        Landmark place = nearby.list[(first + i) % nearby.count];
        if (place.kind != LANDMARK_BEACON && place.kind != LANDMARK_CAMP &&
            !is_spoken_for(making.sim, place)) {
            making.thread->place = place;
            making.thread->target = place.tile;
            if (fits(making)) {
                return true;
            }
        }
    }
    return false;
}

static bool is_recipient(Making making) {
    return hut_is_lived_in(making.sim, making.thread->place);
}

static bool make_letter(Making making) {
    return choose_place(making, FURTHEST, is_recipient);
}

static bool can_reach_target(Making making) {
    TilePoint doorstep = tile_toward(making.thread->place.tile, SOUTH);
    PathQuery query = {OUTDOORS, tile_surroundings(doorstep, 2 * RIDDLE_PACES, 2 * RIDDLE_PACES),
                       doorstep, tile_surroundings(making.thread->target, 0, 0),
                       true,     ALL_MEANS};
    return path_exists(making.sim->world, query);
}

static bool has_a_seat(Making making) {
    for (int32_t tries = 0; tries < TRIES / 4 && making.thread->place.kind != LANDMARK_HUT;
         tries++) {
        making.thread->target = somewhere(making, making.thread->place.tile, 3, 6);
        Tile tile = land_at(making, making.thread->target);
        if (tile_footing(tile) == FOOTING_FREE && tile.object == OBJECT_NONE &&
            !object_has(land_at(making, tile_toward(making.thread->target, SOUTH)).object,
                        TRAIT_SOLID) &&
            can_reach_target(making)) {
            return true;
        }
    }
    return false;
}

static bool make_seek(Making making) {
    return choose_place(making, FAR, has_a_seat);
}

static bool make_stray(Making making) {
    static const AnimalId PETS[] = {ANIMAL_GOAT, ANIMAL_DUCK, ANIMAL_HEDGEHOG, ANIMAL_RABBIT,
                                    ANIMAL_TURTLE};
    making.thread->subject =
        PETS[making.thread->giver.role == ROLE_KEEPER ? 0
                                                      : random_below(making.dice, COUNT_OF(PETS))];
    return make_seek(making);
}

static bool has_a_riddle(Making making) {
    Thread *thread = making.thread;
    int32_t counts[OBJECT_COUNT] = {0};
    TilePoint last[OBJECT_COUNT] = {{0, 0}};
    TileArea area = tile_surroundings(thread->place.tile, RIDDLE_PACES, RIDDLE_PACES);
    for (int32_t i = 0; i < area.width * area.height; i++) {
        TilePoint tile = {area.x + i % area.width, area.y + i / area.width};
        ObjectId object = land_at(making, tile).object;
        counts[object]++;
        last[object] = tile;
    }
    int32_t first = random_between(making.dice, 0, RIDDLE_COUNT - 1);
    for (int32_t i = 0; i < RIDDLE_COUNT; i++) {
        thread->subject = (first + i) % RIDDLE_COUNT;
        ObjectId object = RIDDLES[thread->subject].object;
        thread->target = last[object];
        if (counts[object] == 1 && tile_distance(last[object], thread->place.tile) < RIDDLE_PACES &&
            can_reach_target(making)) {
            return true;
        }
    }
    return false;
}

static bool make_riddle(Making making) {
    return choose_place(making, FAR, has_a_riddle);
}

static bool is_news(Making making) {
    Landmark place = making.thread->place;
    Vault vault;
    if (vault_beneath(place, &vault)) {
        return !vaults_begun(making.sim, place.tile);
    }
    return place.kind == LANDMARK_HUT ? people_get(making.sim, who_dweller(place.tile)).talks == 0
                                      : landmarks_is_unvisited(making.sim, place);
}

static bool make_rumour(Making making) {
    return choose_place(making, FAR, is_news);
}

/* Of the nearest few, the kind that the player has seen least of. */
static bool make_vault(Making making) {
    Nearby nearby = landmarks_between(making.sim, making.from, NEAR, FURTHEST);
    int32_t fewest = INT32_MAX;
    for (size_t i = 0, choices = 0; i < nearby.count && choices < VAULT_CHOICES; i++) {
        Vault vault;
        if (choices > 0 && tile_distance(nearby.list[i].tile, making.from) > FAR) {
            break;
        }
        if (vault_beneath(nearby.list[i], &vault) && !is_spoken_for(making.sim, vault.above) &&
            vaults_rooms_solved(making.sim, vault.above.tile) == 0) {
            choices++;
            if (vaults_record(making.sim, vault.kind).solved < fewest) {
                fewest = vaults_record(making.sim, vault.kind).solved;
                making.thread->place = vault.above;
            }
        }
    }
    making.thread->target = making.thread->place.tile;
    making.thread->count = VAULT_ROOMS - 1;
    return fewest != INT32_MAX;
}

int32_t thread_yield_at(const Sim *sim, const Thread *thread, TilePoint tile) {
    Stack yield = thread->kind == ERRAND_STAIR ? OBJECTS[sim_tile_at(sim, tile).object].yield
                                               : materials_at(sim, tile);
    return (int32_t)yield.item == thread->subject && tile_in_world(tile) ? yield.count : 0;
}

static bool has_enough(Making making, TilePoint middle) {
    Thread *thread = making.thread;
    TileArea area = tile_surroundings(middle, GATHERING_REACH / 2, GATHERING_REACH / 2);
    int32_t total = 0;
    for (int32_t i = 0; i < area.width * area.height; i++) {
        TilePoint tile = {area.x + i % area.width, area.y + i / area.width};
        int32_t yield = thread_yield_at(making.sim, thread, tile);
        if (yield > 0 &&
            (total == 0 || tile_distance(tile, middle) < tile_distance(thread->target, middle))) {
            thread->target = tile;
        }
        total += yield;
    }
    return total >= 2 * thread->count; /* with some to spare */
}

static bool make_bring(Making making) {
    BiomeId own = land_at(making, making.from).biome;
    making.thread->count = random_between(making.dice, 5, 8);
    for (int32_t tries = 0; tries < TRIES; tries++) {
        TilePoint tile = somewhere(making, making.from, NEAR, FAR);
        BiomeId biome = land_at(making, tile).biome;
        making.thread->subject = (int32_t)materials_of_biome(biome);
        if (biome != own && biome != BIOME_SEA && has_enough(making, tile)) {
            return true;
        }
    }
    return false;
}

static bool make_stair(Making making) {
    making.thread->subject = ITEM_STONE;
    making.thread->count = 10;
    for (int32_t tries = 0; tries < TRIES; tries++) {
        if (has_enough(making, somewhere(making, making.from, NEAR / 2, NEAR + 2 * tries))) {
            return true;
        }
    }
    return false;
}

static bool make_postcard(Making making) {
    for (int32_t tries = 0; tries < TRIES; tries++) {
        Animal animals[ANIMALS_A_ROOM];
        if (wildlife_of_room(making.sim, tile_room(somewhere(making, making.from, NEAR, FAR)),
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

static bool is_a_crossing(Making making, TilePoint bank, Direction way) {
    Thread *thread = making.thread;
    TilePoint beyond = tile_toward(bank, way);
    Tile near_side = land_at(making, bank);
    if (GROUNDS[near_side.ground].footing != FOOTING_FREE ||
        tile_footing(near_side) != FOOTING_FREE) {
        return false;
    }
    thread->target = beyond;
    for (thread->count = 0; thread->count < SPAN_MOST && is_unbridged(land_at(making, beyond));
         thread->count++) {
        thread->end = beyond;
        beyond = tile_toward(beyond, way);
    }
    return thread->count >= SPAN_LEAST && tile_in_world(beyond) &&
           tile_footing(land_at(making, beyond)) == FOOTING_FREE &&
           land_at(making, beyond).ground != GROUND_SHALLOW &&
           gen_river_at(sim_generator(making.sim), thread->target);
}

static bool make_bridge(Making making) {
    for (int32_t tries = 0; tries < TRIES; tries++) {
        TilePoint start = somewhere(making, making.from, NEAR / 2, FAR - ROOM_WIDTH);
        Direction way = tries % 2 ? EAST : SOUTH;
        for (int32_t step = 0; step < ROOM_WIDTH; step++, start = tile_toward(start, way)) {
            if (is_a_crossing(making, start, way)) {
                return true;
            }
        }
    }
    return false;
}

static bool make_fish(Making making) {
    making.thread->subject = ITEM_FISH;
    making.thread->count = 2;
    for (int32_t tries = 0; tries < TRIES; tries++) {
        making.thread->target = somewhere(making, making.from, 1, NEAR + 2 * tries);
        int32_t wet = 0;
        for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
            TilePoint tile =
                tile_offset(making.thread->target, 3 * DIRECTIONS[side].x, 3 * DIRECTIONS[side].y);
            wet += tile_footing(land_at(making, tile)) == FOOTING_WATER;
        }
        if (wet == DIRECTION_COUNT &&
            tile_footing(land_at(making, making.thread->target)) == FOOTING_WATER) {
            return true;
        }
    }
    return false;
}

static bool make_sketch(Making making) {
    SketchRequest request = {making.from, SKETCH_ROOMS, ALL_MEANS, making.thread->number,
                             .bare = true};
    bool given = false;
    for (; !given && request.rooms <= 2 * SKETCH_ROOMS; request.rooms += SKETCH_ROOMS) {
        given = sketches_give(making.sim, request, &making.thread->target);
    }
    return given;
}

static bool make_flame(Making making) {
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
        wet = GROUNDS[land_at(making, at).ground].footing == FOOTING_WATER
                  ? wet + 1
                  : MAX(wet - WET_TILES_MAX / 4, 0);
    }
    free(path.steps);
    making.thread->place = (Landmark){LANDMARK_BEACON, beacons->origin};
    making.thread->target = beacons->sought;
    making.thread->count = FLAME_SECONDS;
    return path.reached && wet <= WET_TILES_MAX;
}

bool thread_make(Sim *sim, Thread *thread, Random *dice) {
    static bool (*const MAKERS[ERRAND_KIND_COUNT])(Making) = {
        [ERRAND_LETTER] = make_letter, [ERRAND_BRING] = make_bring,
        [ERRAND_STRAY] = make_stray,   [ERRAND_POSTCARD] = make_postcard,
        [ERRAND_BRIDGE] = make_bridge, [ERRAND_SKETCH] = make_sketch,
        [ERRAND_RIDDLE] = make_riddle, [ERRAND_FISH] = make_fish,
        [ERRAND_SEEK] = make_seek,     [ERRAND_STAIR] = make_stair,
        [ERRAND_VAULT] = make_vault,   [ERRAND_FLAME] = make_flame,
        [ERRAND_RUMOUR] = make_rumour,
    };
    ItemId tool = ERRANDS[thread->kind].tool;
    TilePoint door = people_door(sim, thread->giver);
    TilePoint from =
        land_at((Making){.sim = sim}, door).object == OBJECT_HUT ? tile_toward(door, SOUTH) : door;
    Thread made = *thread;
    made.target = made.end = from;
    if (!sim_outdoors(sim) || (tool != ITEM_NONE && !sim_has(sim, tool)) || !MAKERS[thread->kind] ||
        !MAKERS[thread->kind]((Making){sim, &made, dice, from})) {
        return false;
    }
    *thread = made;
    return true;
}
