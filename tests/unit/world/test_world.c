#include "support/test.h"

#include "base/random.h"
#include "world/world.h"

enum { SIDE = 90 };

TEST(edits_survive_eviction_whatever_the_cache_size) {
    static const TileArea AREA = {-40, -40, SIDE, SIDE};
    static Tile expected[SIDE * SIDE];
    static Tile found[SIDE * SIDE];
    for (int cache_bits = 0; cache_bits <= WORLD_CACHE_BITS; cache_bits += 2) {
        Ledger *ledger = ledger_create();
        World *world = world_create(7, ledger, cache_bits);
        world_area(world, OUTDOORS, AREA, expected);
        Random random = random_seeded(2, 2);
        for (int i = 0; i < 300; i++) {
            uint32_t at = random_below(&random, SIDE * SIDE);
            expected[at].ground = (uint8_t)random_below(&random, GROUND_COUNT);
            expected[at].object = (uint8_t)random_below(&random, OBJECT_COUNT);
            world_edit(world, (Place){OUTDOORS, {AREA.x + at % SIDE, AREA.y + at / SIDE}},
                       expected[at].ground, expected[at].object);
        }
        World *fresh = world_create(7, ledger, WORLD_CACHE_BITS);
        world_prepare(fresh, OUTDOORS, AREA);
        world_area(fresh, OUTDOORS, AREA, found);
        assert_memory_equal(found, expected, sizeof found);
        world_area(world, OUTDOORS, AREA, found);
        assert_memory_equal(found, expected, sizeof found);
        assert_int_equal(world_edit_count(fresh), world_edit_count(world));
        world_destroy(fresh);
        world_destroy(world);
        ledger_destroy(ledger);
    }
}

TEST(putting_a_tile_back_leaves_no_edit_and_caves_keep_their_own) {
    Ledger *ledger = ledger_create();
    World *world = world_create(7, ledger, WORLD_CACHE_BITS);
    Place place = {OUTDOORS, {-5, 9}};
    Tile made = world_tile(world, OUTDOORS, place.tile);
    world_edit(world, place, GROUND_SNOW, OBJECT_SIGN);
    assert_true(world_is_edited(world, place));
    assert_int_not_equal(world_tile(world, cave_level((TilePoint){0, 0}, 1), place.tile).object,
                         OBJECT_SIGN);
    world_edit(world, place, made.ground, made.object);
    assert_int_equal(world_edit_count(world), 0);
    assert_int_equal(ledger_count(ledger, ROW_EDITS), 0);
    world_destroy(world);
    ledger_destroy(ledger);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(edits_survive_eviction_whatever_the_cache_size),
        cmocka_unit_test(putting_a_tile_back_leaves_no_edit_and_caves_keep_their_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
