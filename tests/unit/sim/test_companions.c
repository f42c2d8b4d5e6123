/* Companions that have been won: following, names, and each one's help. */
#include "support/stage.h"
#include "support/suitor.h"
#include "support/test.h"

#include "sim/features/home/state.h"
#include "sim/features/people/people.h"

enum { SECOND = TICKS_PER_SECOND };

static Sim *with(CompanionId id, Sim *sim) {
    sim_step(sim, (Command){.kind = COMMAND_STORY});
    suitor_grant(sim, id);
    return sim;
}

static TilePoint its_tile(const Sim *sim) {
    return position_tile(companions_of(sim)->along.position);
}

static void put_it(Sim *sim, TilePoint tile) {
    companions_of(sim)->along.position = position_at(tile);
}

static SentenceId refusal_of(Sim *sim, Command command) {
    return events_find(sim_step(sim, command), EVENT_REFUSED) ? sim->events.refusal.sentence
                                                              : SAY_NOTHING;
}

static void mount(Sim *sim) {
    stage_click(sim, COMMAND_VISIT, its_tile(sim));
    assert_int_equal(companions_mount(sim), companions_of(sim)->along.id);
}

TEST(it_keeps_up_across_rooms_water_and_travel_and_then_sleeps) {
    Sim *sim = with(COMPANION_DEER, STAGE("3...~~~", "....~~~"));
    sim->player.items[ITEM_BOAT] = 1;
    stage_clear(sim, (TileArea){stage_tile(7, 0).x, stage_tile(0, -1).y, 80, 3});
    for (int32_t i = 0; i < 7 * SECOND; i++) {
        sim_step(sim, (Command){COMMAND_MOVE, .direction = EAST, .run = true});
        assert_true(tile_distance(its_tile(sim), sim_tile(sim)) <= 4);
    }
    assert_true(sim_tile(sim).x > stage_tile(60, 0).x);
    sim_step(sim, (Command){COMMAND_TRAVEL, .tile = sim->home});
    assert_true(tile_distance(its_tile(sim), sim->home) <= 1);
    stage_wait(sim, 25 * SECOND);
    assert_true(companions_asleep(companions_of(sim)));
    stage_click(sim, COMMAND_VISIT, its_tile(sim));
    assert_true(id_set_has(&sim->journal.verbs, VERB_PET));
    assert_false(companions_asleep(companions_of(sim)));
    sim_destroy(sim);
}

TEST(it_neither_blocks_the_way_nor_takes_the_use_key) {
    Sim *sim = with(COMPANION_RABBIT, STAGE("3"));
    put_it(sim, stage_tile(1, 0));
    sim_step(sim, (Command){COMMAND_FACE, .direction = EAST});
    assert_int_equal(sim_prospect(sim).verb, VERB_PET);
    sim_step(sim, (Command){COMMAND_SELECT, .slot = SLOT_TORCH});
    assert_int_equal(sim_prospect(sim).verb, VERB_BUILD);
    sim_step(sim, (Command){COMMAND_SELECT, .slot = SLOT_BERRIES});
    assert_int_equal(sim_prospect(sim).verb, VERB_EAT);
    sim_step(sim, (Command){COMMAND_SELECT, .slot = SLOT_AXE});
    sim_put_object(sim, sim_place(sim, stage_tile(0, 1)), OBJECT_OAK);
    sim_step(sim, (Command){COMMAND_FACE, .direction = SOUTH_EAST});
    assert_int_equal(sim_prospect(sim).verb, VERB_CHOP);
    stage_move(sim, EAST, 32);
    assert_true(tile_equal(sim_tile(sim), stage_tile(3, 0)));
    sim_destroy(sim);
}

TEST(it_does_not_lie_down_where_someone_stands) {
    Sim *sim = with(COMPANION_DEER, stage_world(214));
    TilePoint wren = people_door(sim, who_keeper(KEEPER_WREN));
    stage_put_player(sim, tile_toward(wren, SOUTH));
    sim_step(sim, (Command){COMMAND_FACE, .direction = WEST});
    stage_wait(sim, SECOND);
    put_it(sim, wren);
    stage_wait(sim, 25 * SECOND);
    assert_true(companions_asleep(companions_of(sim)));
    assert_false(tile_equal(its_tile(sim), wren));
    sim_destroy(sim);
}

TEST(it_goes_into_caves_on_foot_and_waits_outside_vaults) {
    Sim *sim = with(COMPANION_DEER, stage_world(3));
    mount(sim);
    TilePoint outside = sim_tile(sim);
    travel_arrive(sim, (Place){cave_level(outside, 1), outside}, 1);
    assert_true(companions_afoot(sim));
    travel_arrive(sim, (Place){{LEVEL_VAULT, 1, outside}, outside}, 1);
    assert_false(companions_afoot(sim) || companions_mount(sim));
    travel_arrive(sim, (Place){OUTDOORS, outside}, -1);
    assert_int_equal(companions_mount(sim), COMPANION_DEER);
    sim_destroy(sim);
}

TEST(only_those_won_are_called_or_named_and_a_name_stays_text) {
    Sim *sim = with(COMPANION_FOX, STAGE("3"));
    const char *name = "{item} *%s* 世界";
    assert_int_equal(refusal_of(sim, (Command){COMMAND_NAME, .number = 1, .text = name}), 0);
    assert_int_equal(refusal_of(sim, (Command){COMMAND_NAME, .number = 1, .text = "  "}),
                     SAY_NEEDS_A_NAME);
    assert_int_equal(refusal_of(sim, (Command){COMMAND_NAME, .number = 1, .text = "a\nb"}),
                     SAY_TEXT_UNFIT);
    assert_int_equal(refusal_of(sim, (Command){COMMAND_NAME, .number = 0, .text = "a"}),
                     SAY_NO_SUCH_COMPANION);
    assert_int_equal(refusal_of(sim, (Command){COMMAND_CALL, .number = 2}), SAY_NO_SUCH_COMPANION);
    assert_int_equal(refusal_of(sim, (Command){COMMAND_CALL, .number = INT32_MAX}),
                     SAY_NO_SUCH_COMPANION);
    Sim *loaded = stage_reload(sim);
    assert_string_equal(companions_of(loaded)->kept[COMPANION_FOX].name, name);
    sim_destroy(loaded);
    sim_destroy(sim);
}

TEST(one_sent_home_is_there_to_be_petted) {
    Sim *sim = with(COMPANION_GOAT, stage_world(3));
    TilePoint seat;
    assert_false(companion_home_tile(sim, COMPANION_GOAT, &seat));
    sim_step(sim, (Command){.kind = COMMAND_CALL});
    assert_true(companion_home_tile(sim, COMPANION_GOAT, &seat));
    assert_true(tile_distance(seat, sim->home) < 12);
    assert_int_equal(sim_prospect_at(sim, seat).verb, VERB_PET);

    TilePoint hearthstone = tile_offset(sim->home, 40, 0);
    stage_clear(sim, tile_surroundings(hearthstone, 4, 4));
    home_settle(sim, hearthstone);
    assert_true(companion_home_tile(sim, COMPANION_GOAT, &seat));
    assert_true(tile_distance(seat, hearthstone) < 5);
    sim_destroy(sim);
}

TEST(the_deer_at_a_walk_outpaces_a_run) {
    Sim *sim = with(COMPANION_DEER, STAGE("3"));
    mount(sim);
    int64_t from = position_pixel(sim->player.position).x;
    stage_move(sim, EAST, 40);
    assert_true(position_pixel(sim->player.position).x - from > 100);
    stage_use(sim, SLOT_AXE, EAST);
    assert_int_equal(companions_mount(sim), COMPANION_NONE);
    sim_destroy(sim);
}

TEST(the_goat_climbs_by_keys_and_by_click_and_never_leaves_its_rider_on_rock) {
    Sim *sim = with(COMPANION_GOAT, STAGE("..#####", "..#####", "3.##.##", "..#####", "..#####"));
    assert_false(stage_click(sim, COMMAND_GOTO, stage_tile(4, 2)));
    stage_click(sim, COMMAND_GOTO, stage_tile(0, 2));
    stage_wait(sim, 2 * SECOND);
    mount(sim);
    assert_true(stage_click(sim, COMMAND_GOTO, stage_tile(4, 2)));
    stage_move(sim, EAST, 4);
    assert_true(tile_equal(sim_tile(sim), stage_tile(4, 2)) && sim_on_opened_ground(sim));
    assert_int_equal(refusal_of(sim, (Command){.kind = COMMAND_CALL}), SAY_NOT_ON_THE_ROCK);
    stage_move(sim, EAST, 8);
    assert_true(tile_equal(sim_tile(sim), stage_tile(5, 2)));
    assert_false(sim_prospect_at(sim, sim_tile(sim)).possible);

    /* Sent home from a hollow in the rock, it can always be called back. */
    stage_click(sim, COMMAND_GOTO, stage_tile(4, 2));
    assert_int_equal(refusal_of(sim, (Command){.kind = COMMAND_CALL}), 0);
    sim_step(sim, (Command){COMMAND_CALL, .number = COMPANION_GOAT});
    stage_wait(sim, SECOND);
    stage_use(sim, SLOT_AXE, EAST);
    assert_int_equal(companions_mount(sim), COMPANION_GOAT);
    assert_true(stage_click(sim, COMMAND_VISIT, stage_tile(6, 4)));
    assert_true(tile_equal(sim_tile(sim), stage_tile(6, 4)));
    assert_true(stage_click(sim, COMMAND_GOTO, stage_tile(9, 2)));
    sim_destroy(sim);
}

TEST(each_errand_brings_its_find_and_waiting_brings_no_more) {
    static const struct {
        CompanionId id;
        GroundId ground;
        ObjectId object;
        ItemId found;
    } CASES[] = {
        {COMPANION_FOX, GROUND_GRASS, OBJECT_NONE, ITEM_CRYSTAL},
        {COMPANION_TURTLE, GROUND_DEEP, OBJECT_NONE, ITEM_PEARL},
        {COMPANION_HERON, GROUND_SHALLOW, OBJECT_NONE, ITEM_FISH},
        {COMPANION_SQUIRREL, GROUND_GRASS, OBJECT_BERRY_BUSH, ITEM_BERRIES},
        {COMPANION_HEDGEHOG, GROUND_GRASS, OBJECT_FERN, ITEM_CARROT_SEEDS},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Sim *sim = with(CASES[i].id, STAGE("3"));
        world_edit(sim->world, sim_place(sim, stage_tile(3, 1)), CASES[i].ground, CASES[i].object);
        for (int32_t tick = 0; tick < 30 * SECOND; tick++) {
            Wish wish = companions_wish(sim);
            suitor_heed(sim, wish.kind == WISH_WITNESS ? wish : (Wish){0});
        }
        assert_true(sim_has(sim, CASES[i].found));
        assert_int_equal(companions_of(sim)->kept[CASES[i].id].errands, 1);
        sim_destroy(sim);
    }
}

TEST(the_rabbit_adds_to_the_map) {
    Sim *sim = with(COMPANION_RABBIT, STAGE("3"));
    int64_t before = sim->explored;
    stage_wait(sim, 5 * SECOND);
    assert_true(sim->explored >= before + 24);
    sim_destroy(sim);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_keeps_up_across_rooms_water_and_travel_and_then_sleeps),
        cmocka_unit_test(it_neither_blocks_the_way_nor_takes_the_use_key),
        cmocka_unit_test(it_does_not_lie_down_where_someone_stands),
        cmocka_unit_test(it_goes_into_caves_on_foot_and_waits_outside_vaults),
        cmocka_unit_test(only_those_won_are_called_or_named_and_a_name_stays_text),
        cmocka_unit_test(one_sent_home_is_there_to_be_petted),
        cmocka_unit_test(the_deer_at_a_walk_outpaces_a_run),
        cmocka_unit_test(the_goat_climbs_by_keys_and_by_click_and_never_leaves_its_rider_on_rock),
        cmocka_unit_test(each_errand_brings_its_find_and_waiting_brings_no_more),
        cmocka_unit_test(the_rabbit_adds_to_the_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
