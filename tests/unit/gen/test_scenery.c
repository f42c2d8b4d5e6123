/* What the outdoors is like to walk through and to look at. */
#include "content/flora.h"
#include "gen/decoration.h"
#include "support/sketch.h"
#include "support/test.h"

enum { SEEDS = 4, RADIUS = 22 /* rooms */ };

static Sketch sketches[SEEDS];

static int sketch_all(__attribute__((unused)) void **state) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Generator *generator = gen_create(seed);
        sketches[seed] = sketch_make(generator, rooms_area((RoomPoint){0, 0}, RADIUS));
        gen_destroy(generator);
    }
    return 0;
}

static int free_all(__attribute__((unused)) void **state) {
    for (size_t seed = 0; seed < SEEDS; seed++) {
        sketch_free(&sketches[seed]);
    }
    return 0;
}

/* Calls back for each tile that is well inside a sketch. Returns how often that said true. */
static size_t count_tiles(bool (*test)(const Sketch *sketch, TilePoint at)) {
    enum { MARGIN = 10 };
    size_t count = 0;
    for (const Sketch *sketch = sketches; sketch < sketches + SEEDS; sketch++) {
        for (int32_t y = MARGIN; y < sketch->area.height - MARGIN; y++) {
            for (int32_t x = MARGIN; x < sketch->area.width - MARGIN; x++) {
                count += test(sketch, (TilePoint){sketch->area.x + x, sketch->area.y + y});
            }
        }
    }
    return count;
}

TEST(flora_is_made_of_real_letters_and_only_the_spaced_is_solid) {
    static Decoration decoration;
    decoration_init(&decoration, 0, (TilePoint){0, 0});
    for (BiomeId biome = 0; biome < BIOME_CAVE; biome++) {
        for (Habitat habitat = 0; habitat < HABITAT_COUNT; habitat++) {
            const Flora *flora = flora_of(biome, habitat);
            assert_int_not_equal(decoration.grounds[(uint8_t)flora->ground], GROUND_COUNT);
            for (const char *letter = flora->spaced; *letter != '\0'; letter++) {
                assert_int_not_equal(decoration.objects[(uint8_t)*letter], OBJECT_NONE);
            }
            for (const char *letter = flora->strewn; *letter != '\0'; letter++) {
                assert_int_not_equal(decoration.objects[(uint8_t)*letter], OBJECT_NONE);
                assert_false(object_has(decoration.objects[(uint8_t)*letter], TRAIT_SOLID));
            }
        }
    }
}

TEST(every_world_has_every_ground_and_biome_and_none_takes_over) {
    for (uint64_t seed = 0; seed < 30; seed++) {
        Generator *generator = gen_create(seed);
        Sketch sketch = sketch_overview(generator, (TileArea){0, 0, 128, 120}, 97);
        size_t grounds[GROUND_COUNT] = {0};
        size_t biomes[BIOME_COUNT] = {0};
        for (size_t i = 0; i < sketch_size(&sketch); i++) {
            grounds[sketch.planes.ground[i]]++;
            biomes[sketch.planes.biome[i]]++;
        }
        for (GroundId ground = 0; ground < GROUND_COUNT; ground++) {
            assert_in_range(grounds[ground], 10, sketch_size(&sketch) * 7 / 10);
        }
        for (BiomeId biome = 0; biome < BIOME_CAVE; biome++) {
            assert_in_range(biomes[biome], sketch_size(&sketch) / 200,
                            sketch_size(&sketch) * 3 / 10);
        }
        sketch_free(&sketch);
        gen_destroy(generator);
    }
}

TEST(the_biome_changes_every_few_rooms) {
    size_t steps = 0;
    size_t changes = 0;
    for (const Sketch *sketch = sketches; sketch < sketches + SEEDS; sketch++) {
        for (int64_t gx = -RADIUS; gx <= RADIUS; gx++) {
            for (int64_t gy = -RADIUS; gy < RADIUS; gy++, steps++) {
                changes += sketch_tile(sketch, room_middle((RoomPoint){gx, gy})).biome !=
                           sketch_tile(sketch, room_middle((RoomPoint){gx, gy + 1})).biome;
            }
        }
    }
    assert_in_range(steps / changes, 3, 10);
}

/* One ground all over, and no stand of trees. */
static bool is_plain_land(const Sketch *sketch, RoomPoint room) {
    Tile first = sketch_tile(sketch, room_origin(room));
    int32_t standing = 0;
    for (int32_t i = 0; i < ROOM_TILES; i++) {
        Tile tile =
            sketch_tile(sketch, tile_offset(room_origin(room), i % ROOM_WIDTH, i / ROOM_WIDTH));
        if (tile.ground != first.ground) {
            return false;
        }
        standing += object_has(tile.object, TRAIT_SOLID);
    }
    return first.ground != GROUND_DEEP && standing < 20;
}

TEST(plain_rooms_are_few_and_never_many_in_a_row) {
    size_t plain = 0;
    for (const Sketch *sketch = sketches; sketch < sketches + SEEDS; sketch++) {
        for (int64_t gy = -RADIUS; gy <= RADIUS; gy++) {
            int32_t run = 0;
            for (int64_t gx = -RADIUS; gx <= RADIUS; gx++) {
                run = is_plain_land(sketch, (RoomPoint){gx, gy}) ? run + 1 : 0;
                plain += run > 0;
                assert_true(run <= 4);
            }
        }
    }
    assert_true(plain < SEEDS * 4 * RADIUS * RADIUS / 20);
}

static bool is_rock(const Sketch *sketch, TilePoint at) {
    return sketch_tile(sketch, at).ground == GROUND_ROCK;
}

static bool is_thin_rock(const Sketch *sketch, TilePoint at) {
    return is_rock(sketch, at) && !is_rock(sketch, tile_offset(at, 0, -1)) &&
           !(is_rock(sketch, tile_offset(at, 0, 1)) && is_rock(sketch, tile_offset(at, 0, 2)));
}

TEST(rock_is_thick_enough_for_a_cliff) {
    assert_true(count_tiles(is_thin_rock) < count_tiles(is_rock) / 1000);
}

static bool is_bridge(const Sketch *sketch, TilePoint at) {
    return sketch_tile(sketch, at).object == OBJECT_BRIDGE;
}

/* True at the top left of a bridge, once it has passed. */
static bool check_bridge(const Sketch *sketch, TilePoint at) {
    if (!is_bridge(sketch, at) || is_bridge(sketch, tile_toward(at, WEST)) ||
        is_bridge(sketch, tile_toward(at, NORTH))) {
        return false;
    }
    Direction along = is_bridge(sketch, tile_offset(at, 2, 0)) ? EAST : SOUTH;
    Direction across = along == EAST ? SOUTH : EAST;
    TilePoint step = tile_offset(at, -DIRECTIONS[along].x, -DIRECTIONS[along].y);
    int32_t landings = 0;
    for (; landings < 2; step = tile_toward(step, along)) {
        Tile tile = sketch_tile(sketch, step);
        Tile beside = sketch_tile(sketch, tile_toward(step, across));
        assert_int_equal(tile.object, beside.object);
        assert_int_equal(tile.ground, tile.object == OBJECT_BRIDGE ? GROUND_SHALLOW : GROUND_DIRT);
        assert_false(is_bridge(sketch, tile_toward(tile_toward(step, across), across)));
        landings += tile.object != OBJECT_BRIDGE;
    }
    return true;
}

static bool check_ford(const Sketch *sketch, TilePoint at) {
    Tile tile = sketch_tile(sketch, at);
    assert_true(tile.object != OBJECT_FORD || tile.ground == GROUND_SHALLOW);
    return tile.object == OBJECT_FORD;
}

TEST(bridges_are_straight_and_two_wide_and_fords_lie_in_the_shallows) {
    assert_true(count_tiles(check_bridge) > 50);
    assert_true(count_tiles(check_ford) > 100);
}

static bool is_open_woodland(const Sketch *sketch, TilePoint at) {
    Tile tile = sketch_tile(sketch, at);
    return tile.cover == COVER_WOODS && tile_footing(tile) == FOOTING_FREE;
}

static bool is_shut_in(const Sketch *sketch, TilePoint at) {
    bool shut = is_open_woodland(sketch, at);
    for (Direction side = NORTH; side < DIRECTION_COUNT && shut; side += 2) {
        shut = tile_footing(sketch_tile(sketch, tile_toward(at, side))) != FOOTING_FREE;
    }
    return shut;
}

TEST(woods_leave_room_to_walk) {
    assert_true(count_tiles(is_shut_in) < count_tiles(is_open_woodland) / 50);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flora_is_made_of_real_letters_and_only_the_spaced_is_solid),
        cmocka_unit_test(every_world_has_every_ground_and_biome_and_none_takes_over),
        cmocka_unit_test(the_biome_changes_every_few_rooms),
        cmocka_unit_test(plain_rooms_are_few_and_never_many_in_a_row),
        cmocka_unit_test(rock_is_thick_enough_for_a_cliff),
        cmocka_unit_test(bridges_are_straight_and_two_wide_and_fords_lie_in_the_shallows),
        cmocka_unit_test(woods_leave_room_to_walk),
    };
    return cmocka_run_group_tests(tests, sketch_all, free_all);
}
