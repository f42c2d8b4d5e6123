/* The beacons, and the opening. WANDERSEED_STARTS says on how many seeds to walk the start. */
#include <stdlib.h>

#include "base/random.h"
#include "gen/generator.h"
#include "sim/core/path.h"
#include "support/test.h"
#include "verify/flood.h"

typedef struct {
    TilePoint from;
    uint64_t least;
} Nearest;

static bool measure_beacon(void *context, Landmark landmark) {
    Nearest *nearest = context;
    if (landmark.kind == LANDMARK_BEACON) {
        nearest->least = MIN(nearest->least, tile_distance_squared(nearest->from, landmark.tile));
    }
    return true;
}

static int64_t rooms_between(TilePoint a, TilePoint b) {
    return room_distance(tile_room(a), tile_room(b));
}

static void assert_stands(const Generator *generator, Landmark landmark, LandmarkKind kind,
                          TilePoint near) {
    Landmark found;
    assert_true(gen_landmark_at(generator, landmark.tile, &found));
    assert_int_equal(found.kind, kind);
    assert_int_equal(landmark.kind, kind);
    assert_true(rooms_between(landmark.tile, near) <= CHAIN_ROOMS_MAX);
}

/* Near the start, an edge or a corner of the world. */
static TilePoint somewhere(Random *random) {
    int64_t rooms[2];
    for (size_t i = 0; i < 2; i++) {
        int64_t side = random_between(random, -1, 1);
        rooms[i] = side == 0 ? random_between(random, -40, 40)
                             : side * (ROOM_LIMIT - random_below(random, 60));
    }
    int32_t within = random_between(random, 0, ROOM_TILES - 1);
    return tile_offset(room_origin((RoomPoint){rooms[0], rooms[1]}), within % ROOM_WIDTH,
                       within / ROOM_WIDTH);
}

TEST(the_nearest_beacon_is_the_nearest) {
    Random random = random_seeded(1, 2);
    for (uint64_t seed = 0; seed < 100; seed++) {
        Generator *generator = gen_create(seed);
        for (int32_t trial = 0; trial < 20; trial++) {
            Nearest nearest = {somewhere(&random), UINT64_MAX};
            Landmark beacon = gen_nearest_beacon(generator, nearest.from);
            int32_t reach = (int32_t)tile_distance(nearest.from, beacon.tile) + 2;
            gen_landmarks(
                generator,
                (TileArea){nearest.from.x - reach, nearest.from.y - reach, 2 * reach, 2 * reach},
                measure_beacon, &nearest);
            assert_int_equal(tile_distance_squared(nearest.from, beacon.tile), nearest.least);
        }
        gen_destroy(generator);
    }
}

TEST(the_chain_goes_on_from_anywhere_and_never_comes_back) {
    enum { LEGS = 120 };
    Random random = random_seeded(3, 4);
    for (uint64_t seed = 0; seed < 500; seed++) {
        Generator *generator = gen_create(seed);
        TilePoint passed[LEGS];
        Landmark beacon = gen_nearest_beacon(generator, somewhere(&random));
        for (int32_t leg = 0; leg < LEGS; leg++) {
            for (int32_t i = 0; i < leg; i++) {
                assert_false(tile_equal(passed[i], beacon.tile));
            }
            passed[leg] = beacon.tile;
            assert_stands(generator, gen_ember_cave(generator, beacon), LANDMARK_CAVE, beacon.tile);
            beacon = gen_next_beacon(generator, beacon);
            assert_stands(generator, beacon, LANDMARK_BEACON, passed[leg]);
            assert_in_range(rooms_between(beacon.tile, passed[leg]), 4, 13);
        }
        gen_destroy(generator);
    }
}

TEST(openings_keep_their_distances_and_set_off_every_way) {
    enum { SEEDS = 2000 };
    int32_t bearings[DIRECTION_COUNT] = {0};
    int32_t biomes[BIOME_COUNT] = {0};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Generator *generator = gen_create(seed);
        TilePoint start = gen_start(generator);
        Landmark first = gen_nearest_beacon(generator, start);
        Landmark second = gen_next_beacon(generator, first);
        assert_in_range(rooms_between(start, first.tile), 3, 6);
        assert_in_range(rooms_between(first.tile, second.tile), 6, 11);
        assert_in_range(rooms_between(second.tile, gen_next_beacon(generator, second).tile), 6, 11);
        bearings[tile_bearing(start, first.tile)]++;
        biomes[terrain_biome(terrain_at(&generator->terrain, start))]++;
        gen_destroy(generator);
    }
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        assert_in_range(bearings[direction], SEEDS / 40, SEEDS / 4);
    }
    for (BiomeId biome = 0; biome < BIOME_COUNT; biome++) {
        assert_true(biomes[biome] < SEEDS / 3);
    }
}

static bool on_a_trail(Level level, TilePoint at, Tile tile) {
    return flood_on_foot(level, at, tile) &&
           (tile.ground == GROUND_DIRT || tile.ground == GROUND_STONE ||
            tile.ground == GROUND_SAND ||
            (object_has(tile.object, TRAIT_FLAT) && !object_has(tile.object, TRAIT_SCENERY)));
}

static bool with_an_axe(Level level, TilePoint at, Tile tile) {
    return path_can_cross(level, at, tile, (Means){.axe = true});
}

/* Trails alone lead to the first beacon and through twenty rooms. */
static void walk_start(World *world) {
    enum { RADIUS = 24, SIDE = 2 * RADIUS + 1 };
    const Generator *generator = world_generator(world);
    TilePoint start = gen_start(generator);
    assert_int_equal(tile_footing(world_tile(world, OUTDOORS, start)), FOOTING_FREE);
    TilePoint hub = tile_offset(gen_nearest_beacon(generator, start).tile, 0, 2);
    Flood flood = flood_begin(rooms_area((RoomPoint){0, 0}, RADIUS), start);
    bool entered[SIDE][SIDE] = {{false}};
    int32_t rooms = 0;
    while ((rooms < 20 || !flood_has(&flood, hub)) &&
           flood_spread(&flood, world, OUTDOORS, on_a_trail)) {
        RoomPoint room = tile_room(flood.tiles[flood.next - 1]);
        rooms += !entered[room.gy + RADIUS][room.gx + RADIUS];
        entered[room.gy + RADIUS][room.gx + RADIUS] = true;
    }
    if (rooms < 20 || !flood_has(&flood, hub)) {
        fail_msg("seed %llu: trails reach %d rooms", (unsigned long long)gen_seed(generator),
                 rooms);
    }
    flood_free(&flood);
}

static bool second_is_walled_in(World *world) {
    TilePoint beacon = world_generator(world)->opening.walled;
    Flood flood = flood_fill(world, OUTDOORS, (TileArea){beacon.x - 20, beacon.y - 20, 41, 41},
                             tile_toward(beacon, SOUTH), with_an_axe);
    bool walled = tile_distance(flood.tiles[flood.count - 1], beacon) < 18;
    flood_free(&flood);
    return walled;
}

TEST(trails_lead_on_from_the_start_and_rock_bars_the_second_beacon) {
    const char *setting = getenv("WANDERSEED_STARTS");
    uint64_t count = setting != NULL ? strtoull(setting, NULL, 10) : 100;
    uint64_t walled = 0;
    for (uint64_t seed = 0; seed < count; seed++) {
        Ledger *ledger = ledger_create();
        World *world = world_create(seed, ledger, WORLD_CACHE_BITS);
        walk_start(world);
        walled += second_is_walled_in(world);
        world_destroy(world);
        ledger_destroy(ledger);
    }
    assert_int_equal(walled, count);
}

TEST(a_road_that_turns_sharply_goes_round_the_camp) {
    Ledger *ledger = ledger_create();
    World *world = world_create(2570, ledger, WORLD_CACHE_BITS);
    walk_start(world);
    world_destroy(world);
    ledger_destroy(ledger);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_nearest_beacon_is_the_nearest),
        cmocka_unit_test(the_chain_goes_on_from_anywhere_and_never_comes_back),
        cmocka_unit_test(openings_keep_their_distances_and_set_off_every_way),
        cmocka_unit_test(a_road_that_turns_sharply_goes_round_the_camp),
        cmocka_unit_test(trails_lead_on_from_the_start_and_rock_bars_the_second_beacon),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
