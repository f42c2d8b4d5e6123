#include "support/test.h"

#include "base/random.h"
#include "gen/cave.h"
#include "image/image.h"
#include "map/colour.h"
#include "world/explored.h"

static Image paint(MapSource source, TileArea area, int64_t scale) {
    Image image = image_create(area.width, area.height);
    map_paint(&source, area, scale, image.pixels);
    return image;
}

static uint32_t colour_at(const Image *image, int32_t x, int32_t y) {
    const uint8_t *pixel = image_pixel(image, x, y);
    return (uint32_t)(pixel[0] << 16 | pixel[1] << 8 | pixel[2]);
}

static bool looks_like_water(const Image *image, int32_t x, int32_t y) {
    const uint8_t *pixel = image_pixel(image, x, y);
    return pixel[2] > pixel[0] + 80 && pixel[2] > pixel[1];
}

TEST(water_is_blue_just_where_the_tiles_have_it) {
    const TileArea areas[] = {{-150, -70, 300, 140}, {INT64_C(320000000000000), -77, 300, 140}};
    int32_t waters = 0;
    for (uint64_t seed = 1; seed <= 4; seed++) {
        Ledger *ledger = ledger_create();
        World *world = world_create(seed, ledger, WORLD_CACHE_BITS);
        TileArea area = areas[seed % 2];
        Image image = paint((MapSource){.generator = world_generator(world)}, area, 1);
        for (int32_t i = 0; i < area.width * area.height; i++) {
            int32_t x = i % area.width;
            int32_t y = i / area.width;
            Tile tile = world_tile(world, OUTDOORS, (TilePoint){area.x + x, area.y + y});
            if (tile.object == OBJECT_NONE) {
                bool water = tile_footing(tile) == FOOTING_WATER;
                assert_int_equal(looks_like_water(&image, x, y), water);
                waters += water;
            }
        }
        image_free(&image);
        world_destroy(world);
        ledger_destroy(ledger);
    }
    assert_true(waters > 100);
}

TEST(a_picture_painted_in_pieces_is_the_same) {
    Generator *generator = gen_create(214);
    const int64_t scales[] = {1, 3, 64, MAP_SCALE_MAX};
    for (size_t i = 0; i < COUNT_OF(scales); i++) {
        int64_t scale = scales[i];
        MapSource source = {.generator = generator};
        Image whole = paint(source, (TileArea){-90 * scale, -70 * scale, 200, 150}, scale);
        Image piece = paint(source, (TileArea){-13 * scale, -9 * scale, 100, 80}, scale);
        for (int32_t y = 0; y < piece.height; y++) {
            assert_memory_equal(image_pixel(&piece, 0, y), image_pixel(&whole, 77, 61 + y),
                                (size_t)piece.width * IMAGE_CHANNELS);
        }
        image_free(&whole);
        image_free(&piece);
    }
    gen_destroy(generator);
}

static bool touches(TilePoint corner, int64_t scale, const RoomPoint *rooms, size_t count) {
    RoomPoint low = tile_room(corner);
    RoomPoint high = tile_room(tile_offset(corner, scale - 1, scale - 1));
    for (size_t i = 0; i < count; i++) {
        if (rooms[i].gx >= low.gx && rooms[i].gx <= high.gx && rooms[i].gy >= low.gy &&
            rooms[i].gy <= high.gy) {
            return true;
        }
    }
    return false;
}

TEST(a_pixel_shows_exactly_when_it_touches_an_explored_room) {
    enum { SIDE = 140, ROOMS = 60 };
    const int64_t scales[] = {1, 2, 7, 16, 100, 512, 1000, 4096, 1 << 20};
    Generator *generator = gen_create(5);
    Random random = random_seeded(1, 1);
    for (size_t i = 0; i < 2 * COUNT_OF(scales); i++) {
        int64_t scale = scales[i / 2];
        TileArea area = {-64 * scale + (int64_t)(i % 2) * 37, -64 * scale, SIDE, SIDE};
        Ledger *ledger = ledger_create();
        RoomPoint rooms[ROOMS];
        for (size_t room = 0; room < ROOMS; room++) {
            int64_t x = area.x + random_below(&random, (uint32_t)(2 * scale * SIDE));
            int64_t y = area.y + random_below(&random, (uint32_t)(scale * SIDE));
            rooms[room] = tile_room((TilePoint){x, y});
            if (room % 4 > 0) {
                rooms[room] =
                    (RoomPoint){rooms[room - 1].gx + 1 + (int64_t)room % 3 / 2, rooms[room - 1].gy};
            }
            explored_add(ledger, OUTDOORS, rooms[room]);
            explored_add(ledger, cave_level((TilePoint){0, 0}, 1),
                         (RoomPoint){rooms[room].gx + 1, rooms[room].gy});
        }
        Image all = paint((MapSource){.generator = generator}, area, scale);
        Image seen = paint((MapSource){.generator = generator, .explored = ledger}, area, scale);
        for (int32_t at = 0; at < SIDE * SIDE; at++) {
            int32_t x = at % SIDE;
            int32_t y = at / SIDE;
            bool known =
                touches((TilePoint){area.x + x * scale, area.y + y * scale}, scale, rooms, ROOMS);
            assert_int_equal(colour_at(&seen, x, y), known ? colour_at(&all, x, y) : MAP_BLANK);
        }
        image_free(&all);
        image_free(&seen);
        ledger_destroy(ledger);
    }
    gen_destroy(generator);
}

TEST(edits_show_only_when_asked_for) {
    Ledger *ledger = ledger_create();
    World *world = world_create(9, ledger, WORLD_CACHE_BITS);
    const Generator *generator = world_generator(world);
    TilePoint start = gen_start(generator);
    world_edit(world, (Place){OUTDOORS, start}, GROUND_SHALLOW, OBJECT_NONE);
    TileArea area = {start.x, start.y, 1, 1};
    Image plain = paint((MapSource){.generator = generator}, area, 1);
    Image edited = paint((MapSource){.generator = generator, .edits = world}, area, 1);
    assert_false(looks_like_water(&plain, 0, 0));
    assert_true(looks_like_water(&edited, 0, 0));
    image_free(&plain);
    image_free(&edited);
    world_destroy(world);
    ledger_destroy(ledger);
}

TEST(a_cave_shows_its_floor_against_the_rock_at_any_scale) {
    Generator *generator = gen_create(3);
    Level level = cave_level((TilePoint){-500, 700}, 1);
    TilePoint foot = tile_toward(cave_floor(3, level).ladder, SOUTH);
    for (int64_t scale = 1; scale <= 5; scale++) {
        Image image = paint((MapSource){.generator = generator, .level = level},
                            (TileArea){foot.x - 400 * scale, foot.y, 401, 1}, scale);
        assert_true(image_pixel(&image, 400, 0)[0] > image_pixel(&image, 0, 0)[0] + 40);
        image_free(&image);
    }
    gen_destroy(generator);
}

TEST(the_bounds_hold_every_explored_room_of_a_level) {
    Ledger *ledger = ledger_create();
    TilePoint low;
    TilePoint high;
    explored_add(ledger, cave_level((TilePoint){0, 0}, 1), (RoomPoint){-900, -900});
    assert_false(map_explored_bounds(ledger, OUTDOORS, &low, &high));
    explored_add(ledger, OUTDOORS, (RoomPoint){-3, 2});
    explored_add(ledger, OUTDOORS, (RoomPoint){ROOM_LIMIT, -17});
    assert_true(map_explored_bounds(ledger, OUTDOORS, &low, &high));
    assert_true(tile_equal(low, (TilePoint){-96, -255}));
    assert_true(tile_equal(high, (TilePoint){ROOM_LIMIT * 32 + 31, 44}));
    ledger_destroy(ledger);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(water_is_blue_just_where_the_tiles_have_it),
        cmocka_unit_test(a_picture_painted_in_pieces_is_the_same),
        cmocka_unit_test(a_pixel_shows_exactly_when_it_touches_an_explored_room),
        cmocka_unit_test(edits_show_only_when_asked_for),
        cmocka_unit_test(a_cave_shows_its_floor_against_the_rock_at_any_scale),
        cmocka_unit_test(the_bounds_hold_every_explored_room_of_a_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
