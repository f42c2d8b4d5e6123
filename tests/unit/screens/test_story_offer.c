/* Opening a wander world offers the story once. */
#include "gen/code.h"
#include "support/desk.h"
#include "support/saving.h"

#define RELEASE_1_SAVE TESTS_FOLDER "/data/release-1/expedition.world"

/* And if it does, the player looks at the menu. */
static bool offers(Desk *desk) {
    desk->rate = 4;
    desk_frames(desk, 3);
    bool offered = desk_says(desk, "begin it from the menu");
    desk_tap(desk, SDL_SCANCODE_ESCAPE);
    return offered;
}

TEST(each_wander_world_offers_it_when_first_opened_again) {
    static const char *const SEEDS[] = {"214", "215"};
    Desk *desk = desk_open(NULL);
    for (size_t index = 0; index < COUNT_OF(SEEDS); index++) {
        for (int opening = 0; opening < 3; opening++) {
            desk_reopen(desk, SEEDS[index]);
            assert_int_equal(offers(desk), opening == 1);
        }
    }
    desk_close(desk);
}

TEST(a_daily_race_and_a_story_never_do) {
    Desk *desk = desk_open("2026-03-04");
    desk_reopen(desk, "2026-03-04");
    assert_false(offers(desk));
    desk_reopen(desk, "214");
    app_step(desk->app, (Command){.kind = COMMAND_STORY});
    desk_reopen(desk, "214");
    assert_false(desk->app->offers_story);
    desk_close(desk);
}

TEST(a_save_of_release_1_does_even_with_tips_off_and_is_unchanged_by_it) {
    Desk *desk = desk_open(NULL);
    desk->app->settings.tips = false;
    desk->app->settings.tips_seen = INT32_MAX;
    desk->rate = 1000000; /* no tick passes */
    desk_drop(desk, RELEASE_1_SAVE);
    assert_int_equal(sim_digest(desk->app->sim), saving_digest(RELEASE_1_SAVE));
    assert_true(offers(desk));
    assert_false(desk->app->offers_story);
    desk_close(desk);
}

static SentenceId first_sentence(Desk *desk, Seed seed) {
    stack_apply(desk->app, screen_depart((Departure){DEPART_NEW, .seed = seed}));
    assert_true(desk->app->arrival.message.count > 0);
    return desk->app->arrival.message.sayings[0].sentence;
}

/* A place from which the beacon cannot be reached without a tool. */
static Seed stranded(void) {
    for (int64_t far = 10000;; far += 1000) {
        char code[CODE_BYTES];
        code_of_tile(214, (TilePoint){far, far}, code);
        Seed seed = saving_seed(code);
        Sim *sim = sim_create(&seed);
        bool helped = sim->events.message.count > 0;
        sim_destroy(sim);
        if (helped) {
            return seed;
        }
    }
}

TEST(a_new_story_begins_with_its_prologue_or_with_what_an_arrival_is_given) {
    Desk *desk = desk_open(NULL);
    desk->app->shell->options.mode = MODE_STORY;
    assert_int_equal(first_sentence(desk, saving_seed("214")), SAY_PROLOGUE);
    SentenceId gift = first_sentence(desk, stranded());
    assert_true(gift == SAY_PICK_FOUND || gift == SAY_BOAT_FOUND);
    desk_close(desk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_wander_world_offers_it_when_first_opened_again),
        cmocka_unit_test(a_daily_race_and_a_story_never_do),
        cmocka_unit_test(a_save_of_release_1_does_even_with_tips_off_and_is_unchanged_by_it),
        cmocka_unit_test(a_new_story_begins_with_its_prologue_or_with_what_an_arrival_is_given),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
