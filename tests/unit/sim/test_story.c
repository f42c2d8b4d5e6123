/* The whole story, by the solver. WANDERSEED_SEEDS in the environment sets how many are told. */
#include "support/stage.h"
#include "support/test.h"
#include "support/truth.h"

#include <stdlib.h>
#include <string.h>

#include "gen/cave.h"
#include "sim/features/beacons/beacons.h"
#include "sim/features/story/private.h"
#include "sim/features/talk/talk.h"
#include "sim/features/vaults/vaults.h"
#include "store/save.h"
#include "verify/bot.h"
#include "words/tale.h"
#include "words/words.h"

enum { RELOAD_EVERY = 5003, FIRST_MEDDLED = 13, KINDS_TOLD_LEAST = 20 };

typedef struct {
    Sim *sim;
    Sim *twin; /* is saved and loaded at every page of talk, and now and then; may be NULL */
    TruthLog truths;
} Teller;

static uint64_t seeds(uint64_t usual) {
    const char *asked = getenv("WANDERSEED_SEEDS");
    return asked ? strtoull(asked, NULL, 10) : usual;
}

static void assert_filled(Words words) {
    if (!*words.text || strpbrk(words.text, "{}*|") || strlen(words.text) >= WORDS_BYTES - 1) {
        fail_msg("\"%s\" is not whole", words.text);
    }
}

static bool wants_flame(const Sim *sim) {
    bool wanted = false;
    for (int32_t i = 0; i < threads_of(sim)->count; i++) {
        wanted = wanted || threads_of(sim)->list[i].kind == ERRAND_FLAME;
    }
    return wanted;
}

static void check_talk(const Sim *sim) {
    TalkPage page;
    talk_page(sim, &page);
    SceneId scene = talk_of(sim)->topic == TOPIC_SCENE ? talk_of(sim)->scene : SCENE_NONE;
    if (scene == SCENE_MORE_7 || scene == SCENE_LAST_FLAME) {
        assert_true(wants_flame(sim));
    } else if (scene == SCENE_MORE_7_WET || scene == SCENE_LAST_FLAME_WET) {
        assert_false(wants_flame(sim));
    } else if (scene == SCENE_TULL_THANKS) {
        assert_in_range(tile_distance(people_door(sim, who_keeper(KEEPER_TULL)), sim_tile(sim)), 1,
                        3);
    }
    assert_filled(words_of_speech(sim_generator(sim), &page.words));
    for (size_t i = 0; i < page.count; i++) {
        assert_filled(words_for(sim, page.choices[i].words));
    }
}

static void tell(void *context, Command command) {
    Teller *teller = context;
    Sim *sim = teller->sim;
    const Events *events = sim_step(sim, command);
    bool news = events_find(events, EVENT_TALK) || events_find(events, EVENT_THREAD);
    for (int32_t i = 0; news && i < threads_of(sim)->count; i++) {
        const Thread *thread = &threads_of(sim)->list[i];
        Speech note = thread_note(sim, thread);
        assert_filled(words_of_speech(sim_generator(sim), &note));
        assert_filled(words_for(sim, thread_goal(sim, thread).line));
    }
    truth_check_news(&teller->truths, sim);
    if (events_find(events, EVENT_GAME) && games_playing(sim)) {
        assert_filled(words_for(sim, sim_goal(sim).line));
    }
    if (events->message.count > 0) {
        assert_filled(words_of_speech(sim_generator(sim), &events->message));
    }
    if (talk_is_on(sim)) {
        check_talk(sim);
    }
    if (teller->twin) {
        sim_step(teller->twin, command);
    }
    if (teller->twin && (news || sim->tick % RELOAD_EVERY == 0)) {
        Sim *loaded = stage_reload(teller->twin);
        sim_destroy(teller->twin);
        teller->twin = loaded;
        assert_int_equal(sim_digest(loaded), sim_digest(sim));
    }
}

static void step(void *sim, Command command) {
    sim_step(sim, command);
}

/* Keeps a copy of the world as it was at one tick. */
typedef struct {
    Sim *sim, *copy;
    int64_t at;
} Breaker;

static void step_until_broken(void *context, Command command) {
    Breaker *breaker = context;
    sim_step(breaker->sim, command);
    if (!breaker->copy && (breaker->sim->tick >= breaker->at || story_has_ended(breaker->sim))) {
        breaker->copy = stage_reload(breaker->sim);
    }
}

static void finish(Sim *sim, SolverStep *stepper, void *context) {
    Error error = {0};
    if (!solve_story(sim, stepper, context, &error)) {
        fail_msg("seed %llu: %s", (unsigned long long)sim->seed.number, error.message);
    }
    assert_true(story_has_ended(sim) && vaults_finished(sim, story_of(sim)->tree));
    assert_int_equal(story_of(sim)->told, TOWERS);
}

TEST(every_scene_has_a_line_for_each_turn) {
    for (SceneId scene = SCENE_NONE + 1; scene < SCENE_COUNT; scene++) {
        int32_t lines = 0;
        assert_true(CASTS[scene][0] != '\0' && CASTS[scene][0] != CAST_CHOICE);
        for (const char *turn = CASTS[scene]; *turn; turn++) {
            lines += *turn == CAST_CHOICE ? CHOICE_LINES : 1;
            assert_true(strchr("NL?", *turn) || keeper_of_initial(*turn) != KEEPER_COUNT);
        }
        for (int32_t line = 0; line < SCENE_LINES_MAX; line++) {
            assert_int_equal(TALE[scene].lines[line] != NULL, line < lines);
        }
    }
}

TEST(all_that_is_said_is_true_and_loading_in_the_middle_of_it_changes_nothing) {
    for (uint64_t seed = 0; seed < seeds(1); seed++) {
        Teller teller = {.sim = stage_world(seed == 0 ? 214 : hash_mix(seed, 16))};
        teller.twin = seed == 0 ? stage_reload(teller.sim) : NULL;
        finish(teller.sim, tell, &teller);
        if (seed == 0) {
            /* All but SCENE_NONE, and one of the two scenes for each flame. */
            assert_int_equal(id_set_count(&story_of(teller.sim)->seen), SCENE_COUNT - 3);
            assert_true(id_set_count(&teller.truths.kinds) >= KINDS_TOLD_LEAST);
            assert_true(vaults_solved(teller.sim) >= 30 && threads_of(teller.sim)->errands >= 12);
        }
        sim_destroy(teller.sim);
        sim_destroy(teller.twin);
    }
}

TEST(it_can_be_finished_from_wherever_random_play_leaves_it) {
    for (uint64_t seed = 0; seed < seeds(1); seed++) {
        uint64_t number = FIRST_MEDDLED + seed;
        Sim *sim = stage_world(number);
        Wanderer wanderer = {.random = random_seeded(number - 1, 16)};
        Breaker breaker = {sim, .at = random_between(&wanderer.random, 4000, 90000)};
        Error error;
        solve_story(sim, step_until_broken, &breaker, &error);
        sim_destroy(sim);
        sim = breaker.copy;
        assert_non_null(sim);
        for (int i = 0; i < 12000; i++) {
            sim_step(sim, wanderer_next(&wanderer, sim));
        }
        Sim *loaded = stage_reload(sim);
        finish(loaded, step, loaded);
        sim_destroy(loaded);
        sim_destroy(sim);
    }
}

TEST(a_save_of_the_first_release_goes_on_to_the_ending) {
    Save save;
    Error error;
    assert_true(save_read(TESTS_FOLDER "/data/release-1/expedition.world", &save, &error));
    int32_t before = beacons_of(save.sim)->leg;
    assert_true(before >= EXPEDITION_BEACONS);
    finish(save.sim, step, save.sim);
    assert_int_equal(beacons_of(save.sim)->leg, before + TOWERS - EXPEDITION_BEACONS);
    save_free(&save);
}

TEST(a_gift_comes_with_its_scene_or_as_soon_as_that_is_left) {
    Sim *heard = stage_world(214);
    stage_stock(heard);
    heard->player.items[ITEM_HAMMER] = 0;
    for (int32_t towers = 0; towers < EXPEDITION_BEACONS; towers++) {
        Bot bot = {heard, step, heard};
        bot_listen(bot, false);
        while (threads_first_need(heard)) {
            threads_drop(heard, threads_first_need(heard)->number);
        }
        story_of(heard)->briefings = WAVES;
        heard->player.items[ITEM_EMBER] = 1;
        stage_put_player(heard, tile_toward(beacons_of(heard)->sought, SOUTH));
        stage_use(heard, SLOT_AXE, NORTH);
        stage_wait(heard, 1);
    }
    assert_true(talk_is_on(heard) && !sim_has(heard, ITEM_HAMMER));
    Sim *left = stage_reload(heard);
    while (talk_of(heard)->scene == SCENE_LIT_3) {
        sim_step(heard, (Command){COMMAND_SAY, .number = 1});
    }
    assert_true(sim_has(heard, ITEM_HAMMER) && talk_of(heard)->scene == SCENE_TULL_ASKS);
    sim_step(left, (Command){COMMAND_SAY, .number = 0});
    stage_wait(left, 1);
    assert_true(sim_has(left, ITEM_HAMMER) && threads_first_need(left)->kind == ERRAND_HOUSE);
    sim_destroy(heard);
    sim_destroy(left);
}

TEST(a_scene_that_is_left_on_its_last_page_or_twice_has_been_read) {
    for (int32_t turn = 0; turn < (int32_t)strlen(CASTS[SCENE_AT_2]); turn++) {
        Sim *sim = stage_world(214);
        sim_step(sim, (Command){.kind = COMMAND_STORY});
        *talk_of(sim) = (Talk){TOPIC_SCENE, .at = sim_tile(sim), .scene = SCENE_AT_2, .turn = turn};
        sim_step(sim, (Command){COMMAND_SAY, .number = 0});
        assert_int_equal(story_has_seen(sim, SCENE_AT_2), CASTS[SCENE_AT_2][turn + 1] == '\0');
        *talk_of(sim) = (Talk){TOPIC_SCENE, .at = sim_tile(sim), .scene = SCENE_AT_2};
        sim_step(sim, (Command){COMMAND_SAY, .number = 0});
        assert_true(story_has_seen(sim, SCENE_AT_2));
        sim_destroy(sim);
    }
}

TEST(a_scene_that_another_keeper_began_is_not_told_again_elsewhere) {
    Sim *sim = stage_world(214);
    sim_step(sim, (Command){.kind = COMMAND_STORY});
    *talk_of(sim) = (Talk){TOPIC_SCENE, .who = who_keeper(KEEPER_TULL), .at = sim_tile(sim),
                           .scene = SCENE_TULL_AGAIN_THANKS};
    sim_step(sim, (Command){COMMAND_SAY, .number = 0});
    assert_true(story_has_seen(sim, SCENE_TULL_AGAIN_THANKS));
    sim_destroy(sim);
}

TEST(a_find_that_was_walked_out_of_is_not_told_at_the_lighting) {
    Sim *sim = stage_world(214);
    sim_step(sim, (Command){.kind = COMMAND_STORY});
    story_of(sim)->told = 3;
    id_set_add(&story_of(sim)->due, SCENE_FIND_MINUTES);
    towers_advance(sim, beacons_of(sim)->sought);
    assert_true(story_has_seen(sim, SCENE_FIND_MINUTES));
    assert_false(story_has_seen(sim, SCENE_LIT_4));
    sim_destroy(sim);
}

TEST(one_who_comes_to_see_a_room_stands_neither_before_its_table_nor_on_the_player) {
    Sim *sim = STAGE("...", ".3.", "...");
    stage_stock(sim);
    story_of(sim)->told = 1;
    sim_put_object(sim, sim_place(sim, stage_tile(0, 0)), OBJECT_TABLE);
    const Thread room = {.kind = ERRAND_HOUSE, .giver = who_keeper(KEEPER_TULL)};
    story_hear_closed(sim, &room);
    assert_true(tile_equal(story_of(sim)->found_at, stage_tile(2, 1)));

    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        sim_put_object(sim, sim_place(sim, tile_toward(sim_tile(sim), side)), OBJECT_TABLE);
    }
    story_hear_closed(sim, &room);
    assert_int_equal(tile_distance(story_of(sim)->found_at, sim_tile(sim)), 2);
    sim_destroy(sim);
}

TEST(a_rope_leads_to_the_hearth_and_back_out_but_only_in_the_story) {
    int32_t deep = 0;
    for (uint64_t seed = 1; seed <= 12; seed++) {
        Sim *sim = stage_world(seed);
        bool story = seed % 4 != 0;
        sim_step(sim, (Command){.kind = story ? COMMAND_STORY : COMMAND_WAIT});
        beacons_of(sim)->leg = 1;
        TilePoint mouth = gen_ember_cave(sim_generator(sim), beacons_sought(sim)).tile;
        stage_put_player(sim, tile_toward(mouth, SOUTH));
        stage_use(sim, SLOT_AXE, NORTH);
        assert_int_equal(sim->player.level.floor, story ? cave_floor_count(seed, mouth) : 1);
        deep += sim->player.level.floor > 1;
        stage_use(sim, SLOT_AXE, NORTH);
        assert_true(sim_outdoors(sim));
        sim_destroy(sim);
    }
    assert_true(deep > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_scene_has_a_line_for_each_turn),
        cmocka_unit_test(all_that_is_said_is_true_and_loading_in_the_middle_of_it_changes_nothing),
        cmocka_unit_test(it_can_be_finished_from_wherever_random_play_leaves_it),
        cmocka_unit_test(a_save_of_the_first_release_goes_on_to_the_ending),
        cmocka_unit_test(a_gift_comes_with_its_scene_or_as_soon_as_that_is_left),
        cmocka_unit_test(a_scene_that_is_left_on_its_last_page_or_twice_has_been_read),
        cmocka_unit_test(a_scene_that_another_keeper_began_is_not_told_again_elsewhere),
        cmocka_unit_test(a_find_that_was_walked_out_of_is_not_told_at_the_lighting),
        cmocka_unit_test(
            one_who_comes_to_see_a_room_stands_neither_before_its_table_nor_on_the_player),
        cmocka_unit_test(a_rope_leads_to_the_hearth_and_back_out_but_only_in_the_story),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
