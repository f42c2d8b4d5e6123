/* Winning animals. */
#include "support/stage.h"
#include "support/suitor.h"
#include "support/test.h"

#include "sim/features/wildlife/wildlife.h"
#include "words/words.h"

enum { MINUTE = 60 * TICKS_PER_SECOND, NOON = 12 * 60, NIGHT = 22 * 60 };

#define EACH_COMPANION(id) for (CompanionId id = COMPANION_NONE + 1; (id) < COMPANION_COUNT; (id)++)

static Sim *lawn; /* slow to lay, so each test has a copy */

static int lay_lawn(__attribute__((unused)) void **state) {
    lawn = STAGE("3");
    sim_step(lawn, (Command){.kind = COMMAND_STORY});
    stage_clear(lawn, tile_surroundings(sim_tile(lawn), 24, 20));
    return 0;
}

static int free_lawn(__attribute__((unused)) void **state) {
    sim_destroy(lawn);
    return 0;
}

static Sim *lawn_with(CompanionId id, int32_t minute) {
    Sim *sim = stage_reload(lawn);
    stage_set_sky(sim, minute, false);
    sim->player.items[COMPANIONS[id].food] = 2;
    suitor_release(sim, id, stage_tile(3, 0));
    return sim;
}

static Sim *fed(CompanionId id) {
    Sim *sim = lawn_with(id, NIGHT);
    stage_click(sim, COMMAND_VISIT, stage_tile(3, 0));
    assert_int_equal(companions_of(sim)->guest.beast.id, id);
    return sim;
}

TEST(each_is_won_for_one_of_its_food_and_kept_under_a_name) {
    EACH_COMPANION(id) {
        Sim *sim = lawn_with(id, NIGHT);
        assert_true(suitor_win(sim, id, MINUTE));
        assert_true(sim->tick > 4 * TICKS_PER_SECOND);
        assert_int_equal(sim->player.items[COMPANIONS[id].food], 1);
        assert_int_equal(companions_of(sim)->along.id, id);
        Sim *loaded = stage_reload(sim);
        assert_true(companion_is_won(loaded, id));
        assert_string_equal(companions_of(loaded)->kept[id].name,
                            companions_of(sim)->kept[id].name);
        sim_destroy(loaded);
        sim_destroy(sim);
    }
}

/* Sets the player down beside the first that the seed puts in the biome that its hint names. */
static bool go_to_one(Sim *sim, CompanionId id) {
    BiomeId biome = (BiomeId)companion_hint(id).facts[0].value;
    for (int64_t i = 0; i < 4000; i++) {
        Animal animals[ANIMALS_A_ROOM];
        size_t count = wildlife_of_room(sim, (RoomPoint){i % 64 * 5, i / 64 * 9}, animals);
        for (Animal *animal = animals; animal < animals + count; animal++) {
            TilePoint tile = position_tile(animal->position);
            TilePoint beside = tile_toward(tile, WEST);
            if (animal->kind == COMPANIONS[id].animal && sim_tile_at(sim, tile).biome == biome &&
                move_can_enter(sim, beside)) {
                travel_arrive(sim, (Place){OUTDOORS, beside}, 0);
                return true;
            }
        }
    }
    return false;
}

TEST(each_lives_where_its_hint_says_and_can_be_won_there) {
    Sim *sim = stage_world(7);
    sim_step(sim, (Command){.kind = COMMAND_STORY});
    sim->player.items[ITEM_BOAT] = 1;
    EACH_COMPANION(id) {
        stage_set_sky(sim, NIGHT, false);
        assert_true(go_to_one(sim, id));
        Animal animals[ANIMALS_A_ROOM];
        RoomPoint room = tile_room(position_tile(companions_wish(sim).position));
        assert_true(wildlife_of_room(sim, room, animals) > 0);
        sim->player.items[COMPANIONS[id].food] = 1;
        if (!suitor_win(sim, id, 2 * MINUTE)) {
            fail_msg("the %s was not won", ANIMALS[COMPANIONS[id].animal].name);
        }
        assert_contains(words_for(sim, companion_hint(id)).text, ITEMS[COMPANIONS[id].food].name);
    }
    sim_destroy(sim);
}

static void stare(Sim *sim, Wish wish) {
    Direction toward = tile_bearing(sim_tile(sim), position_tile(wish.position));
    sim_step(sim, (Command){COMMAND_FACE, .direction = toward});
    stage_wait(sim, 1);
}

static void pace_about(Sim *sim, bool run) {
    sim_step(sim,
             (Command){COMMAND_MOVE, .direction = sim->tick / 30 % 2 ? EAST : WEST, .run = run});
}

static void do_it_wrong(Sim *sim, CompanionId id) {
    Wish wish = companions_wish(sim);
    switch (COMPANIONS[id].manner) {
    case WOOING_STROLL:
        pace_about(sim, true);
        break;
    case WOOING_STILL:
    case WOOING_COPY:
        pace_about(sim, false);
        break;
    case WOOING_CHASE:
        wish.kind = WISH_FOLLOWING;
        suitor_heed(sim, wish);
        break;
    default:
        stare(sim, wish);
    }
}

TEST(the_wrong_manner_wins_nothing_and_costs_nothing_more) {
    EACH_COMPANION(id) {
        Sim *sim = fed(id);
        for (int32_t i = 0; i < MINUTE / 3; i++) {
            do_it_wrong(sim, id);
        }
        assert_false(companion_is_won(sim, id));
        assert_int_equal(companions_of(sim)->guest.trust, 0);
        assert_true(suitor_win(sim, id, MINUTE));
        assert_int_equal(sim->player.items[COMPANIONS[id].food], 1);
        sim_destroy(sim);
    }
}

TEST(doing_nothing_wins_only_the_turtle) {
    EACH_COMPANION(id) {
        Sim *sim = fed(id);
        stage_wait(sim, MINUTE);
        assert_int_equal(companion_is_won(sim, id), id == COMPANION_TURTLE);
        sim_destroy(sim);
    }
}

TEST(without_its_food_an_animal_only_thinks_of_it) {
    Sim *sim = lawn_with(COMPANION_TURTLE, NOON);
    sim->player.items[ITEM_MELON] = 0;
    sim->player.items[ITEM_CARROT] = 5;
    assert_int_equal(companions_wish(sim).kind, WISH_FOOD);
    assert_int_equal(sim_prospect_at(sim, stage_tile(3, 0)).verb, VERB_NONE);
    assert_false(suitor_win(sim, COMPANION_TURTLE, MINUTE / 10));
    sim_destroy(sim);
}

TEST(the_hedgehog_takes_nothing_by_day) {
    Sim *sim = lawn_with(COMPANION_HEDGEHOG, NOON);
    assert_int_equal(companions_wish(sim).kind, WISH_DUSK);
    stage_click(sim, COMMAND_VISIT, stage_tile(3, 0));
    assert_int_equal(sim->events.refusal.sentence, SAY_ASLEEP_BY_DAY);
    assert_int_equal(sim->player.items[ITEM_RAINCAP], 2);
    sim_destroy(sim);
}

TEST(a_guest_that_is_left_goes_back_to_the_wild_and_can_be_asked_again) {
    Sim *sim = fed(COMPANION_RABBIT);
    stage_click(sim, COMMAND_GOTO, stage_tile(-18, 0));
    assert_int_equal(companions_of(sim)->guest.beast.id, COMPANION_NONE);
    size_t rabbits = 0;
    for (size_t i = 0; i < ANIMALS_MAX; i++) {
        const Animal *animal = &wildlife_of(sim)->animals[i];
        if (animal->kind == ANIMAL_RABBIT && rabbits++ == 0) {
            stage_click(sim, COMMAND_GOTO, position_tile(animal->position));
        }
    }
    assert_true(rabbits > 0 && suitor_win(sim, COMPANION_RABBIT, MINUTE));
    sim_destroy(sim);
}

TEST(wander_has_no_companions) {
    Sim *sim = STAGE("3");
    sim->player.items[ITEM_BERRIES] = 1;
    suitor_release(sim, COMPANION_FOX, stage_tile(1, 0));
    assert_int_equal(sim_prospect_at(sim, stage_tile(1, 0)).verb, VERB_NONE);
    assert_false(companions_would_take_food(sim, ANIMAL_FOX));
    sim_destroy(sim);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_is_won_for_one_of_its_food_and_kept_under_a_name),
        cmocka_unit_test(each_lives_where_its_hint_says_and_can_be_won_there),
        cmocka_unit_test(the_wrong_manner_wins_nothing_and_costs_nothing_more),
        cmocka_unit_test(doing_nothing_wins_only_the_turtle),
        cmocka_unit_test(without_its_food_an_animal_only_thinks_of_it),
        cmocka_unit_test(the_hedgehog_takes_nothing_by_day),
        cmocka_unit_test(a_guest_that_is_left_goes_back_to_the_wild_and_can_be_asked_again),
        cmocka_unit_test(wander_has_no_companions),
    };
    return cmocka_run_group_tests(tests, lay_lawn, free_lawn);
}
