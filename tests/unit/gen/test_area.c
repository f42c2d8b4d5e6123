/* The generator as a pure function of seed and place. */
#include <string.h>

#include "base/random.h"
#include "gen/generator.h"
#include "gen/seed.h"
#include "support/sketch.h"
#include "support/test.h"

static Sketch sketch_of(uint64_t seed, TileArea area) {
    Generator *generator = gen_create(seed);
    Sketch sketch = sketch_make(generator, area);
    gen_destroy(generator);
    return sketch;
}

/* Of two sketches of one size, which it frees. */
static size_t percent_alike(Sketch a, Sketch b) {
    size_t alike = 0;
    for (size_t i = 0; i < sketch_size(&a); i++) {
        alike += a.planes.ground[i] == b.planes.ground[i] &&
                 a.planes.object[i] == b.planes.object[i] &&
                 a.planes.biome[i] == b.planes.biome[i] && a.planes.cover[i] == b.planes.cover[i] &&
                 a.planes.height[i] == b.planes.height[i];
    }
    size_t percent = alike * 100 / sketch_size(&a);
    sketch_free(&a);
    sketch_free(&b);
    return percent;
}

static void assert_part_of(const Sketch *whole, const Sketch *part) {
    const uint8_t *first = whole->planes.ground +
                           (part->area.y - whole->area.y) * whole->area.width +
                           (part->area.x - whole->area.x);
    for (size_t plane = 0; plane < 5; plane++) {
        for (size_t y = 0; y < (size_t)part->area.height; y++) {
            assert_memory_equal(first + plane * sketch_size(whole) + y * whole->planes.stride,
                                part->planes.ground + plane * sketch_size(part) +
                                    y * part->planes.stride,
                                part->planes.stride);
        }
    }
}

TEST(a_sheet_with_more_marks_than_usual_loses_none) {
    enum { SCALE = 4, SIDE = 640, LAST = SIDE - 100 };
    Generator *generator = gen_create(9);
    Sketch whole = sketch_overview(generator, (TileArea){0, 0, SIDE, SIDE}, SCALE);
    for (int32_t from = 0; from <= LAST; from += LAST) {
        Sketch part =
            sketch_overview(generator, (TileArea){from * SCALE, from * SCALE, 100, 100}, SCALE);
        part.area.x = part.area.y = from; /* in samples, as the whole is compared */
        assert_part_of(&whole, &part);
        sketch_free(&part);
    }
    sketch_free(&whole);
    gen_destroy(generator);
}

TEST(a_tile_is_the_same_in_an_area_of_any_shape) {
    Random random = random_seeded(3, 3);
    for (uint64_t seed = 0; seed < 4; seed++) {
        Generator *generator = gen_create(seed);
        int64_t far = seed == 3 ? -3000000000000001 : 0;
        Sketch whole = sketch_make(generator, (TileArea){far - 550, far - 501, 1100, 1000});
        for (int32_t trial = 0; trial < 200; trial++) {
            TileArea area = whole.area;
            area.width = random_between(&random, 1, trial % 2 == 0 ? 4 : 140);
            area.height = random_between(&random, 1, trial % 3 == 0 ? 4 : 130);
            area.x += random_between(&random, 0, whole.area.width - area.width);
            area.y += random_between(&random, 0, whole.area.height - area.height);
            Sketch part = sketch_make(generator, area);
            assert_part_of(&whole, &part);
            sketch_free(&part);
        }
        sketch_free(&whole);
        gen_destroy(generator);
    }
}

TEST(only_the_planes_and_columns_asked_for_are_written) {
    enum { STRIDE = 100, ROWS = 70, UNTOUCHED = 0xee };
    Generator *generator = gen_create(5);
    Sketch whole = sketch_make(generator, (TileArea){-9, -9, 70, ROWS});
    static uint8_t objects[ROWS][STRIDE];
    memset(objects, UNTOUCHED, sizeof objects);
    gen_area(generator, OUTDOORS, whole.area,
             (Planes){.object = (uint8_t *)objects, .stride = STRIDE});
    for (int32_t y = 0; y < ROWS; y++) {
        for (int32_t x = 0; x < STRIDE; x++) {
            assert_int_equal(objects[y][x], x < 70 ? whole.planes.object[y * 70 + x] : UNTOUCHED);
        }
    }
    sketch_free(&whole);
    gen_destroy(generator);
}

static uint64_t number_of(const char *text) {
    Seed seed;
    Error error;
    assert_true(seed_read(text, &seed, &error));
    return seed.number;
}

TEST(near_seeds_are_unrelated_and_the_same_seed_is_the_same) {
    static const char *const PAIRS[][2] = {
        {"1", "4294967297"}, {"Aa", "BB"}, {"1", "2"}, {"0", "-1"}};
    TileArea area = rooms_area((RoomPoint){0, 0}, 5);
    for (size_t i = 0; i < COUNT_OF(PAIRS); i++) {
        uint64_t a = number_of(PAIRS[i][0]);
        Sketch before = sketch_of(a, area);
        assert_true(percent_alike(sketch_of(a, area), sketch_of(number_of(PAIRS[i][1]), area)) < 2);
        assert_int_equal(percent_alike(before, sketch_of(a, area)), 100);
    }
}

TEST(seed_and_coordinates_do_not_run_together) {
    static const int64_t CASES[][3] = {
        {1, 1, 11}, {1, 11, 1}, {11, 1, 1}, {1, -1, 5}, {1, -7, 1000}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        for (size_t j = 0; j < i; j++) {
            TileArea a = rooms_area((RoomPoint){CASES[i][1], CASES[i][2]}, 0);
            TileArea b = rooms_area((RoomPoint){CASES[j][1], CASES[j][2]}, 0);
            assert_true(percent_alike(sketch_of((uint64_t)CASES[i][0], a),
                                      sketch_of((uint64_t)CASES[j][0], b)) < 25);
        }
    }
}

TEST(far_rooms_are_ordinary_and_no_copy_of_the_start) {
    static const int64_t FAR[] = {-1,
                                  1 << 24,
                                  -(1 << 24),
                                  INT64_C(1) << 31,
                                  -(INT64_C(1) << 31),
                                  ROOM_LIMIT - 20,
                                  20 - ROOM_LIMIT};
    for (size_t i = 0; i < COUNT_OF(FAR); i++) {
        Sketch sketch = sketch_of(9, rooms_area((RoomPoint){FAR[i], FAR[i]}, 20));
        size_t grounds[GROUND_COUNT] = {0};
        for (size_t at = 0; at < sketch_size(&sketch); at++) {
            grounds[sketch.planes.ground[at]]++;
        }
        for (GroundId ground = GROUND_SHALLOW; ground <= GROUND_STONE; ground++) {
            assert_in_range(grounds[ground], 500, sketch_size(&sketch) / 2);
        }
        assert_true(percent_alike(sketch, sketch_of(9, rooms_area((RoomPoint){0, 0}, 20))) < 10);
    }
}

TEST(beyond_the_rim_is_bare_rock) {
    for (int64_t corner = 0; corner < 4; corner++) {
        RoomPoint room = {corner % 2 ? ROOM_LIMIT : -ROOM_LIMIT,
                          corner / 2 ? ROOM_LIMIT : -ROOM_LIMIT};
        Sketch sketch = sketch_of(2, rooms_area(room, 4));
        size_t open = 0;
        for (size_t i = 0; i < sketch_size(&sketch); i++) {
            bool wall =
                sketch.planes.ground[i] == GROUND_ROCK && sketch.planes.object[i] == OBJECT_NONE;
            assert_true(wall || tile_in_world(sketch_point(&sketch, i)));
            open += !wall;
        }
        assert_true(open > 15 * ROOM_TILES);
        sketch_free(&sketch);
    }
}

TEST(room_borders_do_not_show) {
    size_t changes[2][2] = {{0}}; /* by axis, then by whether on a border */
    size_t pairs[2][2] = {{0}};
    for (uint64_t seed = 0; seed < 4; seed++) {
        Sketch sketch = sketch_of(seed, rooms_area((RoomPoint){0, 0}, 20));
        const uint8_t *ground = sketch.planes.ground;
        for (size_t i = sketch.planes.stride; i < sketch_size(&sketch); i++) {
            size_t x = i % sketch.planes.stride;
            bool borders[2] = {x % ROOM_WIDTH == 0, i / sketch.planes.stride % ROOM_HEIGHT == 0};
            changes[0][borders[0]] += x > 0 && ground[i] != ground[i - 1];
            pairs[0][borders[0]] += x > 0;
            changes[1][borders[1]] += ground[i] != ground[i - sketch.planes.stride];
            pairs[1][borders[1]]++;
        }
        sketch_free(&sketch);
    }
    for (size_t axis = 0; axis < 2; axis++) {
        size_t percent =
            100 * changes[axis][1] * pairs[axis][0] / (changes[axis][0] * pairs[axis][1]);
        assert_in_range(percent, 94, 106);
    }
}

TEST(other_decoration_moves_no_layout) {
    TileArea area = rooms_area((RoomPoint){0, 0}, 1);
    for (uint64_t seed = 1; seed <= 500; seed++) {
        Generator *generator = gen_create(seed);
        Sketch before = sketch_make(generator, area);
        generator->decoration_key = hash_mix(generator->decoration_key, 1);
        Sketch after = sketch_make(generator, area);
        size_t size = sketch_size(&before);
        assert_memory_not_equal(before.planes.object, after.planes.object, size);
        assert_memory_equal(before.planes.ground, after.planes.ground, size);
        assert_memory_equal(before.planes.biome, after.planes.biome, 3 * size);
        for (size_t i = 0; i < size; i++) {
            ObjectId object = before.planes.object[i];
            bool laid_out = object == OBJECT_FOOTPRINT || object == OBJECT_COPPICE ||
                            object == OBJECT_FORD || object >= OBJECT_BRIDGE;
            assert_true(!laid_out || after.planes.object[i] == object);
        }
        sketch_free(&before);
        sketch_free(&after);
        gen_destroy(generator);
    }
}

TEST(an_overview_is_like_the_tiles_it_stands_for) {
    Generator *generator = gen_create(12);
    Sketch tiles = sketch_make(generator, (TileArea){-640, -640, 1280, 1280});
    for (int32_t scale = 1; scale <= 32; scale *= 2) {
        Sketch far =
            sketch_overview(generator, (TileArea){-640, -640, 1280 / scale, 1280 / scale}, scale);
        size_t alike = 0;
        for (size_t i = 0; i < sketch_size(&far); i++) {
            size_t at = (i / far.planes.stride * 1280 + i % far.planes.stride) * (size_t)scale;
            alike += far.planes.ground[i] == tiles.planes.ground[at];
            assert_true(scale == 1 || far.planes.object[i] == OBJECT_NONE);
        }
        assert_in_range(alike * 100 / sketch_size(&far), scale == 1 ? 100 : 70, 100);
        sketch_free(&far);
    }
    sketch_free(&tiles);
    gen_destroy(generator);
}

TEST(pieces_of_an_overview_fit_together) {
    Generator *generator = gen_create(13);
    for (int64_t scale = 2; scale <= INT64_C(1) << 40; scale *= scale < 16 ? 2 : 512) {
        Sketch whole =
            sketch_overview(generator, (TileArea){-100 * scale, -100 * scale, 200, 200}, scale);
        Sketch part =
            sketch_overview(generator, (TileArea){-37 * scale, -11 * scale, 90, 77}, scale);
        whole.area.x = whole.area.y = -100;
        part.area = (TileArea){-37, -11, 90, 77};
        assert_part_of(&whole, &part);
        sketch_free(&whole);
        sketch_free(&part);
    }
    gen_destroy(generator);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tile_is_the_same_in_an_area_of_any_shape),
        cmocka_unit_test(a_sheet_with_more_marks_than_usual_loses_none),
        cmocka_unit_test(only_the_planes_and_columns_asked_for_are_written),
        cmocka_unit_test(near_seeds_are_unrelated_and_the_same_seed_is_the_same),
        cmocka_unit_test(seed_and_coordinates_do_not_run_together),
        cmocka_unit_test(far_rooms_are_ordinary_and_no_copy_of_the_start),
        cmocka_unit_test(beyond_the_rim_is_bare_rock),
        cmocka_unit_test(room_borders_do_not_show),
        cmocka_unit_test(other_decoration_moves_no_layout),
        cmocka_unit_test(an_overview_is_like_the_tiles_it_stands_for),
        cmocka_unit_test(pieces_of_an_overview_fit_together),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
