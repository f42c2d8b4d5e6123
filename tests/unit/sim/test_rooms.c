/* What a ring of walls encloses. */
#include "support/test.h"

#include "sim/features/home/rooms.h"
#include "support/stage.h"
#include "support/village.h"

static Sim *lawn(void) {
    Sim *sim = stage_world(1);
    stage_stock(sim);
    stage_clear(sim, tile_surroundings(stage_tile(16, 16), 60, 60));
    return sim;
}

#define BUILD(sim, x, y, wall, ...)                                                                \
    village_stamp(sim, stage_tile(x, y), wall, FLOOR_NONE, VILLAGE_ROWS(__VA_ARGS__))

static void put(Sim *sim, TilePoint tile, ObjectId object) {
    world_edit(sim->world, (Place){OUTDOORS, tile}, GROUND_GRASS, object);
}

TEST(a_room_knows_its_tiles_door_bounds_and_style) {
    Sim *sim = lawn();
    BUILD(sim, 0, 0, OBJECT_BRICK_WALL, "##D###", "#b...#", "#..#w#", "#..#  ", "#D##  ");
    put(sim, stage_tile(0, 0), OBJECT_PINE_WALL);
    Enclosure room;
    assert_true(rooms_find(sim->world, stage_tile(1, 1), &room));
    assert_int_equal(room.area, 8);
    assert_int_equal(room.style, OBJECT_BRICK_WALL);
    assert_true(room.has_door && tile_equal(room.door, stage_tile(1, 4)));
    assert_true(room.bounds.x == stage_tile(0, 0).x && room.bounds.y == stage_tile(0, 0).y);
    assert_true(room.bounds.width == 6 && room.bounds.height == 5);
    assert_true(enclosure_covers(&room, stage_tile(5, 2)));
    assert_false(enclosure_is_inside(&room, stage_tile(5, 2)));
    assert_false(enclosure_covers(&room, stage_tile(4, 3)));

    assert_false(rooms_find(sim->world, stage_tile(4, 3), &room));
    assert_false(rooms_find(sim->world, stage_tile(1, 4), &room));
    assert_true(rooms_find_shelter(sim->world, stage_tile(1, 4), &room));
    sim_destroy(sim);
}

TEST(a_fence_or_a_missing_corner_leaves_it_open) {
    Sim *sim = lawn();
    BUILD(sim, 0, 0, OBJECT_STONE_WALL, "###.##.", "#.-.#.#", "###.###");
    Enclosure room;
    assert_false(rooms_find(sim->world, stage_tile(1, 1), &room));
    assert_false(rooms_find(sim->world, stage_tile(5, 1), &room));
    sim_destroy(sim);
}

TEST(the_largest_room_is_found_from_every_corner_and_one_larger_from_none) {
    for (int side = ENCLOSURE_SIDE_MAX; side <= ENCLOSURE_SIDE_MAX + 1; side++) {
        Sim *sim = lawn();
        for (int along = 0; along < side; along++) {
            for (int far = 0; far < side; far += side - 1) {
                put(sim, stage_tile(along, far), OBJECT_BIRCH_WALL);
                put(sim, stage_tile(far, along), OBJECT_BIRCH_WALL);
            }
        }
        for (int corner = 0; corner < 4; corner++) {
            Enclosure room;
            TilePoint tile = stage_tile(1 + corner % 2 * (side - 3), 1 + corner / 2 * (side - 3));
            bool found = rooms_find_house(sim->world, tile, &room);
            assert_int_equal(found, side == ENCLOSURE_SIDE_MAX);
            assert_true(!found || (room.area == (side - 2) * (side - 2) && !room.has_door));
        }
        sim_destroy(sim);
    }
}

TEST(rooms_of_one_style_that_share_a_wall_are_one_house) {
    Sim *sim = lawn();
    BUILD(sim, 6, 0, OBJECT_STONE_WALL, "#####", "#...#", "#####");
    BUILD(sim, 0, 0, OBJECT_PINE_WALL, "#######", "#..D..#", "#####D#");
    Enclosure found;
    assert_true(rooms_find(sim->world, stage_tile(1, 1), &found));
    assert_int_equal(found.area, 2);
    assert_true(rooms_find_house(sim->world, stage_tile(1, 1), &found));
    assert_int_equal(found.area, 4);
    assert_true(tile_equal(found.door, stage_tile(5, 2)));
    assert_true(rooms_find_house(sim->world, stage_tile(8, 1), &found));
    assert_true(found.area == 3 && found.style == OBJECT_STONE_WALL);
    sim_destroy(sim);
}

enum { MAZE = 14 };

/* Spreads the outside inward until nothing changes: slow, and plainly right. */
static void mark_outside(const bool walls[MAZE][MAZE], bool outside[MAZE][MAZE]) {
    for (bool spreading = true; spreading;) {
        spreading = false;
        for (int index = 0; index < MAZE * MAZE * DIRECTION_COUNT; index++) {
            int x = index % MAZE;
            int y = index / MAZE % MAZE;
            int from_x = x + DIRECTIONS[index / (MAZE * MAZE)].x;
            int from_y = y + DIRECTIONS[index / (MAZE * MAZE)].y;
            bool beyond = from_x < 0 || from_x >= MAZE || from_y < 0 || from_y >= MAZE;
            if (!walls[y][x] && !outside[y][x] && (beyond || outside[from_y][from_x])) {
                outside[y][x] = spreading = true;
            }
        }
    }
}

TEST(among_random_walls_a_tile_is_in_a_room_just_when_the_outside_cannot_reach_it) {
    Sim *sim = lawn();
    Random random = {.state = 7, .increment = 1};
    int enclosed = 0;
    for (int round = 0; round < 25; round++) {
        bool walls[MAZE][MAZE];
        bool outside[MAZE][MAZE] = {0};
        for (int index = 0; index < MAZE * MAZE; index++) {
            bool wall = walls[index / MAZE][index % MAZE] = random_below(&random, 100) < 64;
            put(sim, stage_tile(index % MAZE, index / MAZE), wall ? OBJECT_PINE_WALL : OBJECT_NONE);
        }
        mark_outside((const bool(*)[MAZE])walls, outside);
        for (int index = 0; index < MAZE * MAZE; index++) {
            TilePoint tile = stage_tile(index % MAZE, index / MAZE);
            Enclosure room;
            Enclosure house;
            bool found = rooms_find(sim->world, tile, &room);
            assert_int_equal(found, !walls[index / MAZE][index % MAZE] &&
                                        !outside[index / MAZE][index % MAZE]);
            if (found && enclosed++ % 8 == 0) {
                assert_true(rooms_find_house(sim->world, tile, &house));
                assert_true(enclosure_is_inside(&room, tile) && enclosure_is_inside(&house, tile));
                assert_true(house.area >= room.area);
            }
        }
    }
    assert_true(enclosed > 100);
    sim_destroy(sim);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_room_knows_its_tiles_door_bounds_and_style),
        cmocka_unit_test(a_fence_or_a_missing_corner_leaves_it_open),
        cmocka_unit_test(the_largest_room_is_found_from_every_corner_and_one_larger_from_none),
        cmocka_unit_test(rooms_of_one_style_that_share_a_wall_are_one_house),
        cmocka_unit_test(
            among_random_walls_a_tile_is_in_a_room_just_when_the_outside_cannot_reach_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
