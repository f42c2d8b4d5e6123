/* Building in the story, a rule at a time. */
#include "support/stage.h"
#include "support/test.h"

#include <string.h>

#include "sim/core/sky.h"
#include "sim/features/home/floors.h"
#include "sim/features/home/plan.h"
#include "words/words.h"

#define HAMMER ((Held){.item = ITEM_HAMMER})
#define AT(column, row) stage_tile(column, row)

static Sim *stocked(Sim *sim) {
    stage_stock(sim);
    return sim;
}

static const Events *stroke(Sim *sim, Held held, TilePoint from, TilePoint to) {
    sim_step(sim, (Command){COMMAND_SELECT, .held = held});
    return sim_step(sim,
                    (Command){held.recipe ? COMMAND_LAY : COMMAND_CLEAR, .tile = from, .to = to});
}

static const Events *lay(Sim *sim, RecipeId recipe, TilePoint from, TilePoint to) {
    return stroke(sim, (Held){.recipe = recipe}, from, to);
}

static const Events *place(Sim *sim, RecipeId recipe, TilePoint tile) {
    return lay(sim, recipe, tile, tile);
}

static const Events *use(Sim *sim, Held held, Direction direction) {
    sim_step(sim, (Command){COMMAND_SELECT, .held = held});
    return stage_use(sim, sim->player.slot, direction);
}

static const Events *use_by_hand(Sim *sim, Direction direction) {
    return use(sim, (Held){.item = ITEM_WOOD}, direction);
}

static SentenceId refusal(const Events *events) {
    return events_find(events, EVENT_REFUSED) ? events->refusal.sentence : SAY_NOTHING;
}

TEST(a_ring_of_wall_has_a_door_and_costs_what_its_plan_said) {
    Sim *sim = stocked(STAGE("3"));
    sim_step(sim, (Command){COMMAND_SELECT, .held.recipe = RECIPE_STONE_WALL});
    Plan plan;
    plan_laying(&plan, sim, AT(2, 0), AT(6, 3));
    assert_int_equal(plan.cost.stacks[0].count, 13);
    assert_int_equal(plan.cost.stacks[1].count, 2);
    assert_int_equal(
        events_find(lay(sim, RECIPE_STONE_WALL, AT(2, 0), AT(6, 3)), EVENT_HOME)->amount, 14);
    assert_int_equal(sim->player.items[ITEM_STONE], 200 - 13);
    assert_int_equal(sim->player.items[ITEM_WOOD], 200 - 2);
    assert_int_equal(stage_object(sim, AT(4, 3)), OBJECT_HOUSE_DOOR);
    assert_true(stage_click(sim, COMMAND_GOTO, AT(3, 1)));

    /* Another wall over it keeps the door and the window, and gives the stone back. */
    place(sim, RECIPE_WINDOW, AT(3, 3));
    lay(sim, RECIPE_BIRCH_WALL, AT(6, 3), AT(2, 0));
    assert_int_equal(sim->player.items[ITEM_STONE], 200);
    assert_int_equal(sim->player.items[ITEM_BIRCH], 200 - 12);
    assert_int_equal(stage_object(sim, AT(3, 3)), OBJECT_WINDOW);
    assert_int_equal(stage_object(sim, AT(4, 3)), OBJECT_HOUSE_DOOR);
    sim_destroy(sim);
}

TEST(a_line_goes_round_what_is_in_its_way_and_stops_with_the_material) {
    Sim *sim = stocked(STAGE("3", "..T....."));
    sim->player.items[ITEM_WOOD] = 4;
    lay(sim, RECIPE_RAIL_FENCE, AT(0, 1), AT(7, 1));
    assert_int_equal(stage_object(sim, AT(2, 1)), OBJECT_OAK);
    assert_int_equal(stage_object(sim, AT(4, 1)), OBJECT_RAIL_FENCE);
    assert_int_equal(stage_object(sim, AT(5, 1)), OBJECT_NONE);
    assert_int_equal(refusal(place(sim, RECIPE_RAIL_FENCE, AT(5, 1))), SAY_NEEDS);
    sim_destroy(sim);
}

TEST(strokes_are_bounded_and_need_the_hammer_and_the_sky) {
    Sim *sim = stocked(STAGE("3"));
    assert_int_equal(refusal(lay(sim, RECIPE_BOARDS, AT(0, 0), AT(LAY_SIDE_MAX, 0))),
                     SAY_TOO_LARGE);
    assert_int_equal(refusal(place(sim, RECIPE_BOARDS, AT(LAY_REACH + 1, 0))), SAY_OUT_OF_REACH);
    assert_int_equal(
        refusal(sim_step(sim, (Command){COMMAND_CLEAR, .tile = AT(0, 0), .to = AT(1, 1)})),
        SAY_HOLD_THE_HAMMER);
    sim->player.items[ITEM_HAMMER] = 0;
    assert_int_equal(refusal(use(sim, (Held){.recipe = RECIPE_BED}, EAST)), SAY_NEEDS_HAMMER);
    sim->player.items[ITEM_HAMMER] = 1;
    sim->player.level = cave_level(AT(0, 0), 1);
    assert_int_equal(refusal(place(sim, RECIPE_BED, AT(1, 0))), SAY_ONLY_OUTDOORS);
    sim_destroy(sim);
}

static int64_t pixels_walked(Sim *sim) {
    stage_put_player(sim, AT(0, 0));
    stage_move(sim, EAST, 20);
    return position_pixel(sim->player.position).x - tile_middle(AT(0, 0)).x;
}

TEST(a_floor_clears_scenery_lies_under_furniture_and_is_quick) {
    Sim *sim = stocked(STAGE("3.f...T"));
    int64_t on_grass = pixels_walked(sim);
    place(sim, RECIPE_TABLE, AT(5, 0));
    lay(sim, RECIPE_FLAGSTONES, AT(0, 0), AT(6, 0));
    assert_int_equal(stage_object(sim, AT(2, 0)), OBJECT_NONE);
    assert_int_equal(floors_at(sim, AT(5, 0)), FLOOR_FLAGSTONES);
    assert_int_equal(floors_at(sim, AT(6, 0)), FLOOR_NONE);
    assert_true(pixels_walked(sim) > on_grass);

    stroke(sim, HAMMER, AT(5, 0), AT(5, 0));
    assert_int_equal(stage_object(sim, AT(5, 0)), OBJECT_NONE);
    assert_int_equal(floors_at(sim, AT(5, 0)), FLOOR_FLAGSTONES);
    stroke(sim, HAMMER, AT(0, 0), AT(6, 0));
    assert_int_equal(sim->player.items[ITEM_SLATE], 200);
    assert_int_equal(ledger_count(sim->ledger, ROW_FLOORS), 0);
    sim_destroy(sim);
}

TEST(a_jetty_crosses_deep_water_and_does_not_come_up_underfoot) {
    Sim *sim = stocked(STAGE("3~=="));
    sim->player.items[ITEM_BOAT] = 0;
    lay(sim, RECIPE_JETTY, AT(0, 0), AT(3, 0));
    assert_true(stage_click(sim, COMMAND_GOTO, AT(3, 0)));
    stroke(sim, HAMMER, AT(0, 0), AT(3, 0));
    assert_int_equal(stage_object(sim, AT(2, 0)), OBJECT_NONE);
    assert_int_equal(stage_object(sim, AT(3, 0)), OBJECT_JETTY);
    sim_destroy(sim);
}

TEST(only_the_hammer_takes_up_a_wall) {
    Sim *sim = stocked(STAGE("3"));
    use(sim, (Held){.recipe = RECIPE_TIMBER_WALL}, EAST);
    use(sim, (Held){.recipe = RECIPE_TIMBER_WALL}, EAST);
    use(sim, (Held){.item = ITEM_AXE}, EAST);
    assert_int_equal(stage_object(sim, AT(1, 0)), OBJECT_TIMBER_WALL);
    use(sim, HAMMER, EAST);
    assert_int_equal(stage_object(sim, AT(1, 0)), OBJECT_NONE);
    assert_int_equal(sim->player.items[ITEM_WOOD], 200);
    sim_destroy(sim);
}

TEST(a_second_press_builds_nothing_beside_the_first) {
    Sim *sim = stocked(STAGE("3"));
    stage_move(sim, SOUTH, 4);
    use(sim, (Held){.recipe = RECIPE_TIMBER_WALL}, EAST);
    assert_int_equal(refusal(use(sim, (Held){.recipe = RECIPE_TIMBER_WALL}, EAST)),
                     SAY_BUILT_ALREADY);
    assert_int_equal(sim->player.items[ITEM_WOOD], 200 - 1);
    sim_destroy(sim);
}

TEST(a_refund_to_a_full_pack_waits_for_room) {
    Sim *sim = stocked(STAGE("3"));
    place(sim, RECIPE_TABLE, AT(1, 0));
    sim->player.items[ITEM_WOOD] = ITEMS[ITEM_WOOD].most - 1;
    use(sim, HAMMER, EAST);
    Sim *loaded = stage_reload(sim);
    assert_int_equal(home_spare(loaded, ITEM_WOOD), 2);
    place(loaded, RECIPE_CHAIR, AT(1, 0));
    assert_int_equal(loaded->player.items[ITEM_WOOD], ITEMS[ITEM_WOOD].most);
    assert_int_equal(home_spare(loaded, ITEM_WOOD), 0);
    sim_destroy(loaded);
    sim_destroy(sim);
}

TEST(nobody_is_shut_in_and_no_landmark_is_shut_off) {
    Sim *sim = stocked(STAGE("", ".3......J"));
    lay(sim, RECIPE_TIMBER_WALL, AT(0, 0), AT(2, 2));
    assert_int_equal(refusal(place(sim, RECIPE_WINDOW, AT(1, 2))), SAY_SHUTS_YOU_IN);
    assert_int_equal(refusal(place(sim, RECIPE_BED, AT(1, 3))), SAY_SHUTS_YOU_IN);
    assert_int_equal(refusal(place(sim, RECIPE_BED, AT(8, 2))), SAY_KEPT_FOR_VISITORS);
    lay(sim, RECIPE_HEDGE, AT(6, 0), AT(10, 4));
    assert_int_equal(stage_object(sim, AT(8, 4)), OBJECT_GATE);
    assert_int_equal(refusal(place(sim, RECIPE_HEDGE, AT(8, 4))), SAY_SHUTS_OTHERS_OUT);
    sim_destroy(sim);
}

TEST(the_hearthstone_last_touched_is_home_until_it_is_taken_up) {
    Sim *sim = stocked(STAGE("3", "...", "...~"));
    size_t points = travel_count(sim);
    assert_int_equal(refusal(place(sim, RECIPE_HEARTHSTONE, AT(3, 1))), SAY_NEEDS_DOORSTEP);
    place(sim, RECIPE_HEARTHSTONE, AT(1, 0));
    place(sim, RECIPE_HEARTHSTONE, AT(6, 0));
    assert_int_equal(refusal(place(sim, RECIPE_BED, AT(1, 1))), SAY_KEPT_CLEAR);
    use_by_hand(sim, EAST);
    Sim *loaded = stage_reload(sim);
    assert_int_equal(travel_count(loaded), points + 1);
    assert_string_equal(words_for(loaded, travel_point(loaded, points).name).text, "Home");
    sim_step(loaded, (Command){COMMAND_TRAVEL, .tile = AT(1, 1)});
    assert_true(tile_equal(sim_tile(loaded), AT(1, 1)));
    use(loaded, HAMMER, NORTH);
    assert_int_equal(travel_count(loaded), points);
    sim_destroy(loaded);
    sim_destroy(sim);
}

TEST(beds_seats_and_the_clock_keep_time) {
    Sim *sim = stocked(STAGE("", ".3"));
    place(sim, RECIPE_BED, AT(2, 1));
    place(sim, RECIPE_CLOCK, AT(1, 0));
    place(sim, RECIPE_CHAIR, AT(0, 1));
    use_by_hand(sim, EAST);
    assert_in_range(sky_now(sim).daylight, 1, SKY_FULL - 1);
    assert_contains(words_for(sim, use_by_hand(sim, NORTH)->message.sayings[0]).text,
                    "half past 8");
    use_by_hand(sim, EAST);
    assert_int_equal(sky_now(sim).minute, 7 * 60);

    TilePoint seat;
    use_by_hand(sim, WEST);
    stage_wait(sim, 5 * TICKS_PER_SECOND);
    assert_true(home_seat(sim, &seat) && tile_equal(seat, AT(0, 1)));
    assert_int_equal(sky_now(sim).minute, 8 * 60);
    stage_move(sim, SOUTH, 1);
    assert_false(home_seat(sim, &seat));
    sim_destroy(sim);
}

TEST(all_that_can_be_admired_answers_in_whole_words) {
    for (RecipeId recipe = RECIPE_NONE + 1; recipe < RECIPE_COUNT; recipe++) {
        assert_true(*RECIPES[recipe].about);
        if (OBJECTS[RECIPES[recipe].builds].verb == VERB_ADMIRE) {
            Sim *sim = stocked(STAGE("3"));
            place(sim, recipe, AT(1, 0));
            const Events *events = use_by_hand(sim, EAST);
            assert_int_equal(events_find(events, EVENT_HOME)->subject, HOME_ADMIRED);
            assert_null(strchr(words_of_speech(sim_generator(sim), &events->message).text, '{'));
            sim_destroy(sim);
        }
    }
}

TEST(the_hammer_teaches_a_cottage_a_material_its_wall_and_lessons_the_rest) {
    Sim *sim = STAGE("3");
    sim_step(sim, (Command){.kind = COMMAND_STORY});
    inventory_gain(sim, AT(0, 0), (Stack){ITEM_CLAY, 1});
    assert_false(sim_knows_recipe(sim, RECIPE_BRICK_WALL));
    inventory_gain(sim, AT(0, 0), (Stack){ITEM_HAMMER, 1});
    assert_true(sim_knows_recipe(sim, RECIPE_BRICK_WALL) && sim_knows_recipe(sim, RECIPE_BED));
    assert_false(sim_knows_recipe(sim, RECIPE_PINE_WALL));
    inventory_gain(sim, AT(0, 0), (Stack){ITEM_PINE, 1});
    assert_true(sim_knows_recipe(sim, RECIPE_PINE_WALL));

    assert_int_equal(home_next_recipe(sim), RECIPE_HEARTHSTONE);
    inventory_learn(sim, AT(0, 0), RECIPE_HEARTHSTONE);
    assert_int_equal(home_next_recipe(sim), RECIPE_BENCH); /* for the pine */
    for (RecipeId next; (next = home_next_recipe(sim)) != RECIPE_NONE;) {
        assert_false(sim_knows_recipe(sim, next));
        inventory_learn(sim, AT(0, 0), next);
    }
    for (RecipeId recipe = RECIPE_NONE + 1; recipe < RECIPE_COUNT; recipe++) {
        assert_true(sim_knows_recipe(sim, recipe));
    }
    sim_destroy(sim);
}

TEST(arranging_the_hotbar_swaps_and_never_doubles) {
    Sim *sim = stocked(STAGE("3"));
    sim_step(sim, (Command){COMMAND_ARRANGE, .number = 2, .held = HAMMER});
    sim_step(sim, (Command){COMMAND_ARRANGE, .number = 1, .held = HAMMER});
    sim_step(sim, (Command){COMMAND_ARRANGE, .number = 8, .slot = 0});
    assert_int_equal(sim->player.hotbar[0].recipe, RECIPE_SIGN);
    assert_int_equal(sim->player.hotbar[1].item, ITEM_AXE);
    assert_int_equal(sim->player.hotbar[7].item, ITEM_HAMMER);
    assert_int_equal(refusal(sim_step(sim, (Command){COMMAND_ARRANGE, .number = 9})),
                     SAY_NO_SUCH_SLOT);
    assert_int_equal(
        refusal(sim_step(sim, (Command){COMMAND_ARRANGE, .number = 1, .held.item = ITEM_KEY})),
        SAY_CANNOT_HOLD);
    sim_destroy(sim);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ring_of_wall_has_a_door_and_costs_what_its_plan_said),
        cmocka_unit_test(a_line_goes_round_what_is_in_its_way_and_stops_with_the_material),
        cmocka_unit_test(strokes_are_bounded_and_need_the_hammer_and_the_sky),
        cmocka_unit_test(a_floor_clears_scenery_lies_under_furniture_and_is_quick),
        cmocka_unit_test(a_jetty_crosses_deep_water_and_does_not_come_up_underfoot),
        cmocka_unit_test(only_the_hammer_takes_up_a_wall),
        cmocka_unit_test(a_second_press_builds_nothing_beside_the_first),
        cmocka_unit_test(a_refund_to_a_full_pack_waits_for_room),
        cmocka_unit_test(nobody_is_shut_in_and_no_landmark_is_shut_off),
        cmocka_unit_test(the_hearthstone_last_touched_is_home_until_it_is_taken_up),
        cmocka_unit_test(beds_seats_and_the_clock_keep_time),
        cmocka_unit_test(all_that_can_be_admired_answers_in_whole_words),
        cmocka_unit_test(the_hammer_teaches_a_cottage_a_material_its_wall_and_lessons_the_rest),
        cmocka_unit_test(arranging_the_hotbar_swaps_and_never_doubles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
