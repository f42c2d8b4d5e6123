#include "support/stage.h"
#include "support/test.h"

#include "gen/cave.h"
#include "sim/core/prospect.h"
#include "sim/features/beacons/beacons.h"
#include "verify/solve.h"
#include "words/words.h"

static void step(void *sim, Command command) {
    sim_step(sim, command);
}

static void assert_solves(Sim *sim) {
    Error error;
    if (!solve_expedition(sim, step, sim, &error)) {
        fail_msg("seed %s at %lld,%lld: %s", sim->seed.typed, (long long)sim->seed.tile.x,
                 (long long)sim->seed.tile.y, error.message);
    }
    assert_int_equal(beacons_of(sim)->leg, EXPEDITION_BEACONS);
    assert_int_equal(beacons_of(sim)->expedition_ticks, sim->tick);
}

TEST(the_expedition_can_be_won_from_any_place) {
    static const RoomPoint ROOMS[] = {{0, 0},       {-40, 7},         {90, 200},
                                      {1 << 24, 5}, {-ROOM_LIMIT, 0}, {ROOM_LIMIT, ROOM_LIMIT}};
    for (size_t i = 0; i < COUNT_OF(ROOMS); i++) {
        Sim *sim = stage_world_at(20 + i, ROOMS[i]);
        assert_solves(sim);
        sim_destroy(sim);
    }
}

/* Here the way from the cave to the beacon needs more than the ways from the clue to each. */
TEST(the_way_on_from_the_ember_cave_is_open_too) {
    Sim *sim = stage_world_at(UINT64_C(16669048728338081205), (RoomPoint){-3919, 6581});
    assert_solves(sim);
    sim_destroy(sim);
    sim = stage_world_at(UINT64_C(3178553231056261467), (RoomPoint){6875, 13482});
    assert_solves(sim);
    sim_destroy(sim);
}

TEST(no_order_of_play_spoils_the_chain) {
    for (uint64_t seed = 1; seed <= 4; seed++) {
        Sim *sim = stage_world(seed);
        Wanderer wanderer = {.random = random_seeded(seed, 1)};
        sim->player.items[ITEM_WOOD] = sim->player.items[ITEM_STONE] = 200;
        for (int i = 0; i < 20000 && beacons_of(sim)->leg < 2; i++) {
            sim_step(sim, wanderer_next(&wanderer, sim));
        }
        sim->player.items[ITEM_WOOD] = 0;
        assert_solves(sim);
        sim_destroy(sim);
    }
}

TEST(the_solver_gives_up_on_a_beacon_that_is_worlds_away) {
    Sim *sim = stage_world(1);
    Error error;
    beacons_of(sim)->sought =
        gen_nearest_beacon(world_generator(sim->world), (TilePoint){1 << 30, 1 << 30}).tile;
    assert_false(solve_expedition(sim, step, sim, &error));
    assert_contains(error.message, "no way");
    sim_destroy(sim);
}

static const Events *light_next(Sim *sim) {
    stage_put_player(sim, tile_toward(beacons_of(sim)->sought, SOUTH));
    sim->player.items[ITEM_WOOD] = BEACON_WOOD;
    return stage_use(sim, SLOT_AXE, NORTH);
}

TEST(beacons_give_their_gifts_in_turn_and_go_on) {
    Sim *sim = stage_world(8);
    Landmark second = gen_next_beacon(world_generator(sim->world),
                                      (Landmark){LANDMARK_BEACON, beacons_of(sim)->sought});
    assert_contains(words_for(sim, sim_prospect_at(sim, second.tile).label).text, "first");
    assert_contains(words_for(sim, sim_prospect_at(sim, beacons_of(sim)->sought).label).text,
                    "Needs 5 wood");
    light_next(sim);
    assert_true(sim->player.items[ITEM_PICK] && !sim->player.items[ITEM_BOAT]);
    assert_true(sim->explored >= 49);
    assert_int_equal(sim_goal(sim).line.sentence, SAY_GOAL_EMBER);
    assert_contains(words_for(sim, light_next(sim)->refusal).text, "ember");
    for (int32_t lit = 2; lit < 40; lit++) {
        sim->player.items[ITEM_EMBER] = 1;
        assert_int_equal(events_find(light_next(sim), EVENT_BEACON)->amount, lit);
        assert_int_equal(sim->player.items[ITEM_BOAT], 1);
    }
    sim_destroy(sim);
}

TEST(the_first_ten_beacons_have_ten_names) {
    for (uint64_t seed = 0; seed < 200; seed++) {
        Generator *generator = gen_create(seed);
        Landmark beacon = gen_nearest_beacon(generator, gen_start(generator));
        char names[10][LANDMARK_NAME_BYTES];
        for (size_t i = 0; i < COUNT_OF(names); i++) {
            gen_landmark_name(generator, beacon, names[i]);
            for (size_t earlier = 0; earlier < i; earlier++) {
                assert_string_not_equal(names[earlier], names[i]);
            }
            beacon = gen_next_beacon(generator, beacon);
        }
        gen_destroy(generator);
    }
}

TEST(the_clue_is_true) {
    for (uint64_t seed = 0; seed < 20; seed++) {
        Sim *sim = stage_world(seed);
        Goal goal = sim_goal(sim);
        char expected[WORDS_BYTES];
        Speech speech = beacons_clue(sim);
        Words words = words_of_speech(world_generator(sim->world), &speech);
        const char *clue = words.text;
        assert_int_equal(stage_object(sim, goal.tile), OBJECT_BEACON);
        text_format(expected, sizeof expected, TEXT_MARK "%s, %d rooms away",
                    DIRECTIONS[tile_bearing(sim_tile(sim), goal.tile)].name,
                    (int)room_distance((RoomPoint){0, 0}, tile_room(goal.tile)));
        assert_contains(clue, expected);
        assert_contains(clue, BIOMES[world_tile(sim->world, OUTDOORS, goal.tile).biome].name);
        sim_destroy(sim);
    }
}

TEST(a_cave_is_entered_on_foot_and_its_door_takes_only_its_own_key) {
    Sim *sim = stage_world(8);
    light_next(sim);
    TilePoint mouth = sim_goal(sim).tile;
    stage_put_player(sim, tile_toward(mouth, SOUTH));
    while (sim->player.level.floor == 0 && sim->tick < 20) {
        stage_move(sim, NORTH, 1);
    }
    CaveFloor floor = cave_floor(8, sim->player.level);
    sim->player.items[ITEM_KEY] = 1;
    assert_contains(words_for(sim, sim_prospect_at(sim, floor.door).label).text, "Locked");
    assert_true(stage_click(sim, COMMAND_VISIT, floor.key));
    assert_true(stage_click(sim, COMMAND_VISIT, floor.door));
    assert_int_equal(stage_object(sim, floor.door), OBJECT_OPEN_DOOR);
    assert_true(stage_click(sim, COMMAND_VISIT, floor.ladder));
    assert_true(place_equal((Place){sim->player.level, sim_tile(sim)},
                            (Place){OUTDOORS, tile_toward(mouth, SOUTH)}));
    sim_destroy(sim);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_expedition_can_be_won_from_any_place),
        cmocka_unit_test(the_way_on_from_the_ember_cave_is_open_too),
        cmocka_unit_test(no_order_of_play_spoils_the_chain),
        cmocka_unit_test(the_solver_gives_up_on_a_beacon_that_is_worlds_away),
        cmocka_unit_test(beacons_give_their_gifts_in_turn_and_go_on),
        cmocka_unit_test(the_first_ten_beacons_have_ten_names),
        cmocka_unit_test(the_clue_is_true),
        cmocka_unit_test(a_cave_is_entered_on_foot_and_its_door_takes_only_its_own_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
