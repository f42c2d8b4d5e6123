#include "support/stage.h"
#include "support/test.h"

#include <stdlib.h>

#include "sim/core/path.h"

static PixelPoint feet(const Sim *sim) {
    return position_pixel(sim->player.position);
}

static Sim *lawn_round(TilePoint tile, int32_t across, int32_t down) {
    Sim *sim = stage_world(3);
    stage_clear(sim, tile_surroundings(tile, across, down));
    stage_put_player(sim, tile);
    return sim;
}

/* Pixels from the frame's edge on the side that `sign` points to. */
static int32_t from_edge(int32_t offset, int32_t frame, int sign) {
    return sign > 0 ? frame - offset / SUBPIXELS : offset / SUBPIXELS;
}

TEST(a_shift_comes_at_the_buffer_and_moves_nobody) {
    for (Direction direction = NORTH; direction < DIRECTION_COUNT; direction++) {
        DirectionInfo way = DIRECTIONS[direction];
        TilePoint corner = {way.x > 0 ? -3 : 2, way.y > 0 ? -3 : 2};
        Sim *sim = lawn_round(corner, 8, 8);
        RoomPoint first = sim->player.position.room;
        for (int tick = 0; tick < 80; tick++) {
            Position before = sim->player.position;
            stage_move(sim, direction, 1);
            Position after = sim->player.position;
            assert_true(ABS(feet(sim).x - position_pixel(before).x) <= 2);
            assert_true(ABS(feet(sim).y - position_pixel(before).y) <= 2);
            if (after.room.gx != before.room.gx) {
                assert_in_range(from_edge(before.x, FRAME_WIDTH, way.x), 48, 50);
                assert_in_range(from_edge(after.x, FRAME_WIDTH, -way.x), 72, 74);
            }
            if (after.room.gy != before.room.gy) {
                assert_in_range(from_edge(before.y, FRAME_HEIGHT, way.y), 48, 50);
                assert_in_range(from_edge(after.y, FRAME_HEIGHT, -way.y), 72, 74);
            }
        }
        assert_true(
            room_equal(sim->player.position.room, (RoomPoint){first.gx + way.x, first.gy + way.y}));
        sim_destroy(sim);
    }
}

TEST(reversing_on_the_edge_does_not_flip_flop) {
    Sim *sim = lawn_round((TilePoint){30, 5}, 6, 1);
    while (sim->player.position.room.gx == 0) {
        stage_move(sim, EAST, 1);
    }
    for (int i = 0; i < 20; i++) {
        stage_move(sim, i % 2 ? EAST : WEST, 10);
        assert_int_equal(sim->player.position.room.gx, 1);
    }
    sim_destroy(sim);
}

TEST(running_five_rooms_is_one_even_stride) {
    Sim *sim = lawn_round((TilePoint){0, 5}, 6 * ROOM_WIDTH, 1);
    int64_t explored = sim->explored;
    while (sim->player.position.room.gx < 5) {
        int64_t before = feet(sim).x;
        sim_step(sim, (Command){.kind = COMMAND_MOVE, .direction = EAST, .run = true});
        assert_in_range(feet(sim).x - before, 2, 3);
    }
    assert_int_equal(sim->explored, explored + 5);
    sim_destroy(sim);
}

TEST(a_diagonal_is_no_faster) {
    Sim *sim = lawn_round((TilePoint){0, 0}, 12, 12);
    stage_move(sim, SOUTH_EAST, 100);
    assert_in_range(tile_distance((TilePoint){feet(sim).x, feet(sim).y}, (TilePoint){8, 8}), 148,
                    151);
    sim_destroy(sim);
}

TEST(the_player_slips_round_a_corner_but_not_through_a_wall) {
    Sim *sim = STAGE("..#..#", "3....#", "..#..#");
    stage_move(sim, NORTH, 5);
    stage_move(sim, EAST, 120);
    assert_true(tile_equal(sim_tile(sim), stage_tile(4, 1)));
    assert_false(sim->player.moving);
    sim_destroy(sim);
}

static int64_t column_after_heading_east(bool story, bool run, int32_t ticks) {
    Sim *sim = STAGE("....#", "3#..#", "....#");
    if (story) {
        stage_stock(sim);
    }
    for (int32_t i = 0; i < ticks; i++) {
        sim_step(sim, (Command){COMMAND_MOVE, .direction = EAST, .run = run});
    }
    TilePoint at = sim_tile(sim);
    sim_destroy(sim);
    assert_true(at.x > stage_tile(0, 1).x || tile_equal(at, stage_tile(0, 1)));
    return at.x - stage_tile(0, 1).x;
}

TEST(in_the_story_a_runner_who_keeps_on_gets_round_a_lone_thing) {
    assert_int_equal(column_after_heading_east(true, true, TICKS_PER_SECOND), 3);
    assert_int_equal(column_after_heading_east(true, true, 12), 0);
    assert_int_equal(column_after_heading_east(true, false, TICKS_PER_SECOND), 0);
    assert_int_equal(column_after_heading_east(false, true, TICKS_PER_SECOND), 0);
}

TEST(water_needs_a_deck_or_the_boat) {
    Sim *sim = STAGE("~~~~~~#", "3H-.~=#", "~~~~~~#");
    stage_move(sim, EAST, 90);
    assert_true(tile_equal(sim_tile(sim), stage_tile(3, 1)) && !sim->player.rowing);
    sim->player.items[ITEM_BOAT] = 1;
    stage_move(sim, EAST, 90);
    assert_true(tile_equal(sim_tile(sim), stage_tile(5, 1)) && sim->player.rowing);
    sim_destroy(sim);
}

TEST(a_click_goes_round_things_or_as_near_as_it_can) {
    Sim *sim = STAGE("#########", "#3#...#.#", "#.#.#.#.#", "#...#.#.#", "#########");
    assert_true(stage_click(sim, COMMAND_GOTO, stage_tile(5, 3)));
    assert_true(tile_equal(sim_tile(sim), stage_tile(5, 3)));
    assert_false(stage_click(sim, COMMAND_GOTO, stage_tile(7, 1)));
    assert_true(tile_equal(sim_tile(sim), stage_tile(5, 1)));
    assert_false(stage_click(sim, COMMAND_GOTO, (TilePoint){-ROOM_LIMIT, 201}));
    assert_int_equal(sim_tile(sim).x, stage_tile(1, 0).x);
    sim_destroy(sim);
}

TEST(a_click_with_a_path_always_arrives) {
    Random random = random_seeded(9, 9);
    int arrivals = 0;
    for (uint64_t seed = 0; seed < 6; seed++) {
        Sim *sim = stage_world(seed);
        for (int i = 0; i < 40; i++) {
            sim->player.haste = i % 2 * 999;
            stage_move(sim, random_below(&random, DIRECTION_COUNT), i % 9);
            TilePoint target = tile_offset(sim_tile(sim), random_between(&random, -20, 20), 0);
            target.y += random_between(&random, -12, 12);
            if (stage_click(sim, COMMAND_GOTO, target)) {
                assert_true(tile_equal(sim_tile(sim), target));
                arrivals++;
            }
        }
        sim_destroy(sim);
    }
    assert_true(arrivals > 100);
}

TEST(a_path_is_the_shortest) {
    Sim *sim = STAGE("3..#...", "...#...", ".......");
    Path path =
        path_find(sim->world, path_journey(OUTDOORS, sim_tile(sim), stage_tile(6, 2), (Means){0}));
    assert_true(path.reached);
    assert_int_equal(path.count, 5);
    free(path.steps);
    sim_destroy(sim);
}

TEST(the_rim_is_a_wall_that_no_pick_breaks) {
    for (Direction corner = NORTH_EAST; corner < DIRECTION_COUNT; corner += 2) {
        RoomPoint room = {DIRECTIONS[corner].x * ROOM_LIMIT, DIRECTIONS[corner].y * ROOM_LIMIT};
        Sim *sim = stage_world_at(5, room);
        sim->player.items[ITEM_PICK] = 1;
        stage_clear(sim, rooms_area(room, 0));
        stage_put_player(sim, room_middle(room));
        for (int i = 0; i < 20; i++) {
            stage_move(sim, corner, 30);
            stage_use(sim, SLOT_PICK, corner);
        }
        assert_true(room_equal(tile_room(sim_tile(sim)), room));
        assert_false(tile_in_world(tile_toward(sim_tile(sim), corner)));
        sim_destroy(stage_reload(sim));
        sim_destroy(sim);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shift_comes_at_the_buffer_and_moves_nobody),
        cmocka_unit_test(reversing_on_the_edge_does_not_flip_flop),
        cmocka_unit_test(running_five_rooms_is_one_even_stride),
        cmocka_unit_test(a_diagonal_is_no_faster),
        cmocka_unit_test(the_player_slips_round_a_corner_but_not_through_a_wall),
        cmocka_unit_test(in_the_story_a_runner_who_keeps_on_gets_round_a_lone_thing),
        cmocka_unit_test(water_needs_a_deck_or_the_boat),
        cmocka_unit_test(a_click_goes_round_things_or_as_near_as_it_can),
        cmocka_unit_test(a_click_with_a_path_always_arrives),
        cmocka_unit_test(a_path_is_the_shortest),
        cmocka_unit_test(the_rim_is_a_wall_that_no_pick_breaks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
