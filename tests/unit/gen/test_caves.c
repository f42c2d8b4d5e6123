#include "support/test.h"

#include <string.h>

#include "gen/cave_map.h"
#include "verify/check.h"

static TilePoint some_mouth(uint64_t seed) {
    return (TilePoint){(int64_t)hash_mix(seed, 1) >> 16, (int64_t)hash_mix(seed, 2) >> 16};
}

TEST(every_floor_is_connected_with_its_key_before_its_door) {
    uint32_t depths = 0;
    for (uint64_t seed = 0; seed < 150; seed++) {
        Ledger *ledger = ledger_create();
        World *world = world_create(seed, ledger, 3);
        Error error;
        if (!check_cave(world, some_mouth(seed), &error)) {
            fail_msg("seed %d: %s", (int)seed, error.message);
        }
        depths |= 1U << cave_floor_count(seed, some_mouth(seed));
        world_destroy(world);
        ledger_destroy(ledger);
    }
    assert_int_equal(depths, 1U << 1 | 1U << 2 | 1U << 3);
}

TEST(an_extra_decoration_draw_moves_no_layout) {
    static CaveMap dug;
    static CaveMap maps[2];
    for (uint64_t seed = 1; seed <= 500; seed++) {
        Level level = cave_level(some_mouth(seed), 1);
        cave_dig(seed, level, &dug);
        for (int extra = 0; extra < 2; extra++) {
            Random decoration = cave_random(seed, STREAM_DECORATION, level);
            if (extra) {
                random_next(&decoration);
            }
            maps[extra] = dug;
            cave_decorate(&maps[extra], &decoration);
        }
        int moved = 0;
        for (int32_t y = 0; y < CAVE_HEIGHT_MAX; y++) {
            for (int32_t x = 0; x < CAVE_WIDTH_MAX; x++) {
                CaveTile a = maps[0].tiles[y][x];
                CaveTile b = maps[1].tiles[y][x];
                moved += a.ground != b.ground || (dug.tiles[y][x].object && a.object != b.object);
            }
        }
        assert_int_equal(moved, 0);
        assert_int_not_equal(memcmp(maps[0].tiles, maps[1].tiles, sizeof dug.tiles), 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_floor_is_connected_with_its_key_before_its_door),
        cmocka_unit_test(an_extra_decoration_draw_moves_no_layout),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
