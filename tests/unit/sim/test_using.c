#include "support/stage.h"
#include "support/test.h"

#include "sim/core/prospect.h"
#include "sim/core/sky.h"
#include "sim/core/travel.h"
#include "sim/features/wildlife/wildlife.h"
#include "words/words.h"

static void assert_refused(const Events *events, const char *reason) {
    assert_non_null(events_find(events, EVENT_REFUSED));
    assert_contains(words_of(NULL, events->refusal).text, reason);
}

TEST(a_tree_gives_wood_and_rock_needs_a_pick) {
    Sim *sim = STAGE("T3#");
    stage_use(sim, SLOT_AXE, WEST);
    assert_int_equal(sim->player.items[ITEM_WOOD], 2);
    assert_int_equal(stage_object(sim, stage_tile(0, 0)), OBJECT_STUMP);
    assert_refused(stage_use(sim, SLOT_AXE, EAST), "pick");
    sim->player.items[ITEM_PICK] = 1;
    stage_use(sim, SLOT_AXE, EAST);
    assert_int_equal(sim->player.items[ITEM_STONE], 1);
    assert_true(stage_click(sim, COMMAND_GOTO, stage_tile(2, 0)));
    sim_destroy(sim);
}

TEST(hazel_regrows) {
    Sim *sim = STAGE("3Z");
    stage_use(sim, SLOT_AXE, EAST);
    stage_wait(sim, OBJECTS[OBJECT_COPPICE].regrow_seconds * TICKS_PER_SECOND - 1);
    assert_int_equal(stage_object(sim, stage_tile(1, 0)), OBJECT_COPPICE_CUT);
    stage_wait(sim, 1);
    stage_use(sim, SLOT_AXE, EAST);
    assert_int_equal(sim->player.items[ITEM_WOOD], 6);
    sim_destroy(sim);
}

TEST(whatever_is_built_is_paid_for_and_given_back) {
    for (SlotId slot = SLOT_BRIDGE; slot < SLOT_COUNT; slot++) {
        Sim *sim = STAGE(slot == SLOT_BRIDGE ? "3~" : "3.");
        assert_refused(stage_use(sim, slot, EAST), "Needs");
        sim->player.items[ITEM_WOOD] = sim->player.items[ITEM_STONE] = 10;
        stage_use(sim, slot, EAST);
        assert_int_equal(stage_object(sim, stage_tile(1, 0)),
                         RECIPES[FIRST_HOTBAR[slot].recipe].builds);
        assert_true(sim->player.items[ITEM_WOOD] + sim->player.items[ITEM_STONE] < 20);
        stage_use(sim, slot, EAST);
        assert_int_equal(stage_object(sim, stage_tile(1, 0)), OBJECT_NONE);
        assert_int_equal(sim->player.items[ITEM_WOOD] + sim->player.items[ITEM_STONE], 20);
        sim_destroy(sim);
    }
}

TEST(building_underfoot_or_taking_up_ones_bridge_is_a_step_back) {
    Sim *sim = STAGE("~3.");
    sim->player.items[ITEM_WOOD] = 10;
    int64_t middle = position_pixel(sim->player.position).x;
    stage_move(sim, EAST, 4);
    stage_use(sim, SLOT_TORCH, EAST);
    assert_int_equal(stage_object(sim, stage_tile(2, 0)), OBJECT_TORCH);
    assert_int_equal(position_pixel(sim->player.position).x, middle + 3);
    stage_use(sim, SLOT_BRIDGE, WEST);
    stage_move(sim, WEST, 6);
    stage_use(sim, SLOT_BRIDGE, WEST);
    assert_int_equal(stage_object(sim, stage_tile(0, 0)), OBJECT_NONE);
    assert_int_equal(position_pixel(sim->player.position).x, middle - 3);
    stage_move(sim, NORTH, 1);
    assert_true(sim->player.moving);
    sim_destroy(sim);
}

TEST(a_click_deep_in_rock_digs_there) {
    Sim *sim = STAGE(".#######", ".#######", "3b######", ".#######", ".#######");
    sim->player.items[ITEM_PICK] = 1;
    assert_true(stage_click(sim, COMMAND_VISIT, stage_tile(3, 2)));
    assert_true(tile_equal(sim_tile(sim), stage_tile(2, 2)));
    assert_int_equal(sim->player.items[ITEM_STONE], 2);
    sim_destroy(sim);
}

TEST(changing_hands_on_the_way_to_eat_traps_nobody) {
    static const SlotId HELD[] = {SLOT_TORCH, SLOT_BRIDGE};
    for (size_t i = 0; i < COUNT_OF(HELD); i++) {
        Sim *sim = STAGE("~3.");
        sim->player.items[ITEM_WOOD] = 10;
        stage_use(sim, SLOT_BRIDGE, WEST);
        TilePoint tile = stage_tile(HELD[i] == SLOT_BRIDGE ? 0 : 1, 0);
        assert_true(stage_click(sim, COMMAND_GOTO, tile));
        sim_step(sim, (Command){COMMAND_SELECT, .slot = SLOT_BERRIES});
        sim_step(sim, (Command){COMMAND_VISIT, .tile = tile});
        sim_step(sim, (Command){COMMAND_SELECT, .slot = HELD[i]});
        assert_refused(sim_step(sim, (Command){.kind = COMMAND_WAIT}), "Step");
        assert_true(stage_click(sim, COMMAND_GOTO, stage_tile(2, 0)));
        sim_destroy(sim);
    }
}

TEST(walled_in_one_can_take_the_wall_down_or_travel) {
    Sim *sim = STAGE("...", ".3.", "...");
    sim->player.items[ITEM_WOOD] = 4;
    for (Direction side = NORTH; side < DIRECTION_COUNT; side += 2) {
        stage_use(sim, SLOT_TORCH, side);
    }
    assert_false(stage_click(sim, COMMAND_GOTO, stage_tile(4, 1)));
    stage_use(sim, SLOT_AXE, EAST);
    assert_true(stage_click(sim, COMMAND_GOTO, stage_tile(4, 1)));
    TilePoint camp = travel_point(sim, 0).tile;
    assert_refused(sim_step(sim, (Command){.kind = COMMAND_TRAVEL, .tile = stage_tile(0, 0)}),
                   "camp");
    sim_step(sim, (Command){.kind = COMMAND_TRAVEL, .tile = camp});
    assert_true(tile_equal(sim_tile(sim), camp));
    sim_step(sim, (Command){.kind = COMMAND_SELECT, .slot = SLOT_TORCH});
    assert_false(sim_prospect_at(sim, camp).possible);
    assert_contains(words_for(sim, sim_prospect_at(sim, camp).label).text, "arrivals");
    sim_destroy(sim);
}

TEST(a_sign_keeps_its_text_until_it_is_taken_up) {
    Sim *sim = STAGE("3.");
    Place place = {OUTDOORS, stage_tile(1, 0)};
    Command write = {.kind = COMMAND_WRITE, .tile = place.tile, .text = "%s%n 世界"};
    assert_refused(sim_step(sim, write), "no sign");
    sim->player.items[ITEM_WOOD] = 2;
    assert_non_null(events_find(stage_use(sim, SLOT_SIGN, EAST), EVENT_WRITE));
    sim_step(sim, write);
    write.text = "two\nlines";
    assert_refused(sim_step(sim, write), "plain text");
    Bytes text;
    assert_true(ledger_get(sim->ledger, ROW_SIGN, place, &text));
    assert_string_equal(text.data, "%s%n 世界");
    assert_non_null(events_find(stage_use(sim, SLOT_AXE, EAST), EVENT_WRITE));
    stage_use(sim, SLOT_SIGN, EAST);
    assert_false(ledger_get(sim->ledger, ROW_SIGN, place, NULL));
    sim_destroy(sim);
}

TEST(berries_give_speed) {
    Sim *sim = STAGE("e3");
    stage_use(sim, SLOT_AXE, WEST);
    stage_use(sim, SLOT_BERRIES, EAST);
    assert_int_equal(sim->player.items[ITEM_BERRIES], 1);
    stage_move(sim, EAST, 100);
    assert_int_equal(sim_tile(sim).x, stage_tile(14, 0).x);
    sim_destroy(sim);
}

TEST(an_animal_shies_away_but_comes_for_berries) {
    for (int32_t berries = 0; berries < 2; berries++) {
        Sim *sim = STAGE("", "", "", "3");
        Animal *rabbit = &wildlife_of(sim)->animals[0];
        *rabbit = (Animal){ANIMAL_RABBIT, sim->player.position.room,
                           position_at(stage_tile(berries ? 4 : 1, 3)), .patience = 20};
        sim->player.items[ITEM_BERRIES] = berries;
        sim->player.slot = SLOT_BERRIES;
        while (sim->tick < (berries ? 120 : 20) && id_set_count(&sim->journal.friends) == 0) {
            stage_wait(sim, 1);
        }
        assert_int_equal(tile_distance(sim_tile(sim), position_tile(rabbit->position)) > 2,
                         !berries);
        assert_int_equal(sim->journal.friends.words[0], (uint32_t)berries << ANIMAL_RABBIT);
        assert_true(id_set_has(&sim->journal.animals, ANIMAL_RABBIT));
        sim_destroy(sim);
    }
}

TEST(night_falls_and_a_rest_brings_the_morning) {
    Sim *sim = STAGE("3F");
    assert_refused(stage_use(sim, SLOT_BERRIES, EAST), "dusk");
    sim->slept = DAY_TICKS * 2 / 3;
    assert_int_equal(sky_now(sim).daylight, 0);
    stage_use(sim, SLOT_BERRIES, EAST);
    Sky sky = sky_now(sim);
    assert_true(sky.daylight == SKY_FULL && sky.day == 2 && sky.minute == 7 * 60);
    sim_destroy(sim);
}

static bool first_of_kind(void *context, Landmark landmark) {
    Landmark *wanted = context;
    wanted->tile = landmark.kind == wanted->kind ? landmark.tile : wanted->tile;
    return landmark.kind != wanted->kind;
}

static int64_t worth(const Sim *sim) {
    int64_t sum = sim->explored + id_set_count(&sim->journal.relics);
    for (ItemId item = 0; item < ITEM_COUNT; item++) {
        sum += sim->player.items[item];
    }
    return sum;
}

TEST(every_landmark_gives_something_once) {
    for (LandmarkKind kind = LANDMARK_RUIN; kind < LANDMARK_COUNT; kind++) {
        Sim *sim = stage_world(11);
        Landmark landmark = {kind, {0, 0}};
        gen_landmarks(world_generator(sim->world), rooms_area((RoomPoint){0, 0}, 150),
                      first_of_kind, &landmark);
        stage_put_player(sim, tile_toward(landmark.tile, SOUTH));
        int64_t before = worth(sim);
        assert_non_null(events_find(stage_use(sim, SLOT_AXE, NORTH), EVENT_MESSAGE));
        int64_t after = worth(sim);
        assert_true(after > before);
        stage_use(sim, SLOT_AXE, NORTH);
        assert_int_equal(worth(sim), after);
        sim_destroy(sim);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tree_gives_wood_and_rock_needs_a_pick),
        cmocka_unit_test(hazel_regrows),
        cmocka_unit_test(whatever_is_built_is_paid_for_and_given_back),
        cmocka_unit_test(building_underfoot_or_taking_up_ones_bridge_is_a_step_back),
        cmocka_unit_test(a_click_deep_in_rock_digs_there),
        cmocka_unit_test(changing_hands_on_the_way_to_eat_traps_nobody),
        cmocka_unit_test(walled_in_one_can_take_the_wall_down_or_travel),
        cmocka_unit_test(a_sign_keeps_its_text_until_it_is_taken_up),
        cmocka_unit_test(berries_give_speed),
        cmocka_unit_test(an_animal_shies_away_but_comes_for_berries),
        cmocka_unit_test(night_falls_and_a_rest_brings_the_morning),
        cmocka_unit_test(every_landmark_gives_something_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
