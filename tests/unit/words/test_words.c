/* The sentences of the rules. */
#include "support/stage.h"
#include "support/test.h"

#include <string.h>

#include "sim/features/beacons/beacons.h"
#include "verify/solve.h"
#include "words/sentence.h"
#include "words/words.h"

static void assert_whole(const char *text) {
    size_t marks = 0;
    for (const char *at = text; *at; at++) {
        marks += *at == TEXT_MARK[0];
    }
    if (strpbrk(text, "{}*") || marks % 2 != 0) {
        fail_msg("\"%s\" is not whole", text);
    }
}

TEST(every_sentence_has_words_whose_places_can_all_be_filled) {
    for (SentenceId id = SAY_NOTHING + 1; id < SENTENCE_COUNT; id++) {
        const char *text = ENGLISH[id].text;
        assert_true(text && *text);
        for (const char *open = strchr(text, '{'); open; open = strchr(open + 1, '{')) {
            assert_int_equal(open[1 + strspn(open + 1, "abcdefghijklmnopqrstuvwxyz23456789")], '}');
        }
    }
}

typedef struct {
    Sim *sim;
    size_t said;
} Listener;

static void step_and_hear(void *context, Command command) {
    Listener *listener = context;
    Sim *sim = listener->sim;
    const Events *events = sim_step(sim, command);
    listener->said += events->message.count;
    assert_whole(words_of_speech(world_generator(sim->world), &events->message).text);
    assert_whole(words_for(sim, events->refusal).text);
    assert_whole(words_for(sim, sim_prospect(sim).label).text);
    assert_whole(words_for(sim, sim_goal(sim).line).text);
}

TEST(all_that_is_said_in_play_has_the_facts_that_it_needs) {
    for (uint64_t seed = 0; seed < 2; seed++) {
        Sim *sim = stage_world(seed);
        Listener listener = {.sim = sim};
        Error error;
        assert_true(solve_expedition(sim, step_and_hear, &listener, &error));
        Wanderer wanderer = {.random = random_seeded(seed, 9)};
        for (int step = 0; step < 6000; step++) {
            step_and_hear(&listener, wanderer_next(&wanderer, sim));
        }
        Speech clue = beacons_clue(sim);
        assert_whole(words_of_speech(world_generator(sim->world), &clue).text);
        assert_true(listener.said >= 3);
        sim_destroy(sim);
    }
}

TEST(facts_go_by_name_and_one_that_is_missing_shows) {
    Saying needs = SAYING_OF(SAY_NEEDS, fact(FACT_ITEM, ITEM_WOOD), fact(FACT_COUNT, 5));
    assert_string_equal(words_of(NULL, needs).text, "Needs 5 wood");
    assert_string_equal(words_of(NULL, SAYING(SAY_CHOP)).text, "Chop {object}");
    TilePoint here = {16, 7};
    assert_string_equal(words_of_way(here, (TilePoint){20, 7}).text, "east, close by");
    assert_string_equal(words_of_way(here, (TilePoint){48, 7}).text, "east, 1 room away");
    assert_string_equal(words_of_way(here, (TilePoint){16, -23}).text, "north, 2 rooms away");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sentence_has_words_whose_places_can_all_be_filled),
        cmocka_unit_test(all_that_is_said_in_play_has_the_facts_that_it_needs),
        cmocka_unit_test(facts_go_by_name_and_one_that_is_missing_shows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
