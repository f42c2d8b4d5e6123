#include "support/test.h"

#include <string.h>

#include "base/coords.h"
#include "base/random.h"
#include "base/text.h"

TEST(the_frame_has_the_designed_size) {
    assert_int_equal(FRAME_WIDTH, 632);
    assert_int_equal(FRAME_HEIGHT, 360);
}

TEST(tiles_west_and_north_of_zero_are_in_negative_rooms) {
    assert_true(room_equal(tile_room((TilePoint){-1, -15}), (RoomPoint){-1, -1}));
    assert_true(room_equal(tile_room((TilePoint){-33, -16}), (RoomPoint){-2, -2}));
    assert_true(room_equal(tile_room((TilePoint){31, 15}), (RoomPoint){0, 1}));
    assert_false(tile_in_world((TilePoint){INT64_MIN, INT64_MAX}));
}

TEST(bearings_and_distances_hold_across_the_whole_world) {
    TilePoint west = room_origin((RoomPoint){-ROOM_LIMIT, 0});
    TilePoint east = room_origin((RoomPoint){ROOM_LIMIT, 0});
    assert_int_equal(tile_bearing(west, east), EAST);
    assert_in_range(tile_distance(west, east), 63 * ROOM_LIMIT, 64 * ROOM_LIMIT);
    assert_int_equal(tile_distance((TilePoint){1, 1}, (TilePoint){-2, 5}), 5);
    assert_int_equal(direction_of(100, -41), EAST);
    assert_int_equal(direction_of(100, -42), NORTH_EAST);
}

TEST(square_roots_round_down) {
    Random random = random_seeded(1, 1);
    for (int i = 0; i < 10000; i++) {
        uint64_t root = (random_next(&random) >> (i % 31)) | 1;
        assert_int_equal(square_root(root * root), root);
        assert_int_equal(square_root(root * root - 1), root - 1);
    }
}

TEST(varints_round_trip_and_have_one_form) {
    for (uint64_t i = 0; i < 10000; i++) {
        int64_t value = i == 0 ? INT64_MIN : (int64_t)hash_mix(0, i) >> (i % 64);
        uint8_t data[VARINT_BYTES_MAX];
        Bytes bytes = {data, varint_write(data, value)};
        Bytes cut = {data, bytes.size - 1};
        int64_t read = 0;
        assert_false(varint_read(&cut, &read));
        assert_true(varint_read(&bytes, &read) && read == value && bytes.size == 0);
    }
    int64_t read = 0;
    assert_false(varint_read(&(Bytes){(const uint8_t *)"\x82\x00", 2}, &read));
}

TEST(text_is_checked_by_the_character) {
    Error error;
    assert_true(text_check(text_bytes("世界"), 2, "A name", &error));
    assert_false(text_check(text_bytes("世界!"), 2, "A name", &error));
    assert_string_equal(error.message, "A name can have at most 2 characters");
    assert_false(text_check(text_bytes("a\xff"), 9, "A name", &error));
    assert_contains(error.message, "UTF-8");
    assert_false(text_check(text_bytes("a" TEXT_MARK), 9, "A name", &error));
    assert_contains(error.message, "control");
}

TEST(formatting_never_cuts_a_character_in_two) {
    for (size_t size = 1; size < 9; size++) {
        char out[9];
        text_format(out, size, "%s", "世界世");
        assert_int_equal(strlen(out), (size - 1) / 3 * 3);
    }
}

TEST(an_error_is_one_line_and_can_quote_itself) {
    Error error;
    error_set(&error, "no %s", "a\nb");
    error_wrong_call(&error, "x: %s", error.message);
    assert_string_equal(error.message, "x: no a?b");
    assert_true(error.wrong_call);
}

TEST(the_tiles_of_an_area_are_numbered_row_by_row) {
    TileArea area = {-2, -ROOM_LIMIT, 3, 2};
    assert_int_equal(area_count(area), 6);
    assert_true(tile_equal(area_tile(area, 4), (TilePoint){-1, 1 - ROOM_LIMIT}));
    for (int32_t i = 0; i < area_count(area); i++) {
        assert_true(area_contains(area, area_tile(area, i)));
        assert_int_equal(area_index(area, area_tile(area, i)), i);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_frame_has_the_designed_size),
        cmocka_unit_test(tiles_west_and_north_of_zero_are_in_negative_rooms),
        cmocka_unit_test(bearings_and_distances_hold_across_the_whole_world),
        cmocka_unit_test(the_tiles_of_an_area_are_numbered_row_by_row),
        cmocka_unit_test(square_roots_round_down),
        cmocka_unit_test(varints_round_trip_and_have_one_form),
        cmocka_unit_test(text_is_checked_by_the_character),
        cmocka_unit_test(formatting_never_cuts_a_character_in_two),
        cmocka_unit_test(an_error_is_one_line_and_can_quote_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
