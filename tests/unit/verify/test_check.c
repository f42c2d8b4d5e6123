#include "support/stage.h"
#include "support/test.h"

#include "gen/cave.h"
#include "sim/features/beacons/beacons.h"
#include "verify/check.h"

TEST(seeds_pass) {
    for (uint64_t i = 0; i < 10; i++) {
        Error error;
        if (!check_seed(hash_mix(0, i), &error)) {
            fail_msg("seed %llu: %s", (unsigned long long)hash_mix(0, i), error.message);
        }
    }
}

static void assert_fails(Sim *sim, const char *reason) {
    Error error;
    assert_false(check_world(sim->world, &error));
    assert_contains(error.message, reason);
    sim_destroy(sim);
}

static void ring(Sim *sim, TilePoint middle, int32_t radius, GroundId ground) {
    for (int32_t i = -radius; i <= radius; i++) {
        for (Direction side = NORTH; side < DIRECTION_COUNT; side += 2) {
            DirectionInfo way = DIRECTIONS[side];
            TilePoint at =
                tile_offset(middle, way.x * radius + way.y * i, way.y * radius + way.x * i);
            world_edit(sim->world, (Place){OUTDOORS, at}, ground, OBJECT_NONE);
        }
    }
}

static Landmark beacon_number(const Sim *sim, int number) {
    Landmark beacon = {LANDMARK_BEACON, beacons_of(sim)->sought};
    for (int i = 1; i < number; i++) {
        beacon = gen_next_beacon(world_generator(sim->world), beacon);
    }
    return beacon;
}

TEST(a_spoiled_world_fails_by_name) {
    Sim *sim = stage_world(1);
    ring(sim, sim_tile(sim), 20, GROUND_ROCK);
    assert_fails(sim, "rooms can be reached");

    sim = stage_world(1);
    ring(sim, beacon_number(sim, 1).tile, 4, GROUND_ROCK);
    assert_fails(sim, "the first beacon");

    sim = stage_world(1);
    ring(sim, beacon_number(sim, 2).tile, 4, GROUND_SHALLOW);
    assert_fails(sim, "the second beacon");

    sim = stage_world(1);
    TilePoint from = tile_offset(beacon_number(sim, 2).tile, 0, 1);
    TilePoint to = tile_offset(beacon_number(sim, 3).tile, 0, 1);
    for (TilePoint at = from; !tile_equal(at, to);) {
        at = at.x != to.x ? tile_offset(at, SIGN(to.x - at.x), 0)
                          : tile_offset(at, 0, SIGN(to.y - at.y));
        if (world_tile(sim->world, OUTDOORS, at).ground == GROUND_DEEP) {
            stage_clear(sim, tile_surroundings(at, 0, 0));
        }
    }
    assert_fails(sim, "across deep water");

    sim = stage_world(1);
    Level level =
        cave_level(gen_ember_cave(world_generator(sim->world), beacon_number(sim, 2)).tile, 1);
    world_edit(sim->world, (Place){level, cave_floor(1, level).door}, GROUND_STONE, OBJECT_NONE);
    assert_fails(sim, "key before its door");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seeds_pass),
        cmocka_unit_test(a_spoiled_world_fails_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
