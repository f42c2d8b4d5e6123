/* What the story shows, and in what order. */
#include "support/delving.h"
#include "support/desk.h"
#include "support/looks.h"
#include "support/neighbour.h"
#include "support/proof.h"
#include "support/stage.h"
#include "support/suitor.h"
#include "support/test.h"

#include <string.h>

#include "audio/cues/cues.h"
#include "screens/journal/pack/uses.h"
#include "screens/play/cards.h"
#include "screens/play/notices.h"
#include "screens/play/tips.h"
#include "screens/story/people/recap.h"
#include "screens/story/sea/held_sketch.h"
#include "sim/features/beacons/beacons.h"
#include "sim/features/games/games.h"
#include "sim/features/talk/talk.h"
#include "words/tale.h"
#include "words/words.h"

enum { RATE = 10 };

static Proof proof;

TEST(a_beacon_has_its_flare_then_its_scene_and_then_its_gift) {
    Desk *desk = proof_open_story(&proof, RATE);
    Sim *sim = desk->app->sim;
    sim->player.items[ITEM_WOOD] = BEACON_WOOD;
    stage_put_player(sim, tile_toward(beacons_of(sim)->sought, SOUTH));
    sim->player.facing = NORTH;
    desk_tap(desk, SDL_SCANCODE_E);
    assert_int_equal(beacons_of(sim)->lit, 1);
    for (int frame = 0; frame < 3 * RATE; frame++) {
        assert_false(proof_shows(&proof, desk, "Wren") || proof_has_seen(&proof, "New") ||
                     proof_has_seen(&proof, "stands"));
    }
    assert_true(proof_has_seen(&proof, "1 of 12 towers"));
    desk_frames(desk, RATE);
    assert_true(proof_shows(&proof, desk, "Wren"));
    for (int presses = 0; talk_is_on(sim); presses++) {
        assert_true(presses < 100);
        desk_tap(desk, SDL_SCANCODE_E);
    }
    desk_tap(desk, SDL_SCANCODE_E); /* one too many, which must not read the clue */
    assert_true(proof_shows(&proof, desk, ITEMS[ITEM_PICK].about));
    /* Wren has asked for something, which is the one way to go. */
    for (int frame = 0; frame < 6 * RATE; frame++) {
        assert_false(proof_shows(&proof, desk, "stands"));
    }
    proof_close_desk(&proof, desk);
}

TEST(what_is_won_goes_before_a_passing_sight_which_is_never_told_late) {
    Desk *desk = proof_open_story(&proof, RATE);
    Sim *sim = desk->app->sim;
    sim->player.items[ITEM_CLAY] = 1;
    Cards cards = {0};
    Events events = {
        .list = {{EVENT_BIOME, .subject = BIOME_MEADOW}, {EVENT_GAINED, .subject = ITEM_CLAY}},
        .count = 2};
    cards_hear(&cards, sim, &events, true);
    assert_int_equal(cards.count, 2);
    assert_int_equal(cards.list[0].item, ITEM_CLAY);
    sim->tick += 5 * TICKS_PER_SECOND;
    cards_wait(&cards, sim);
    assert_int_equal(cards.list[0].item, ITEM_CLAY);
    cards_skip(&cards);
    for (int tick = 0; tick <= FADE_TICKS; tick++) {
        cards_tick(&cards, desk->app);
    }
    assert_int_equal(cards.count, 0);
    proof_close_desk(&proof, desk);
}

TEST(a_card_that_is_cut_short_comes_again_only_if_it_was_barely_seen) {
    Sim *sim = stage_world(3);
    for (int32_t seconds = 1; seconds <= 2; seconds++) {
        Cards cards = {.count = 1, .age = seconds * TICKS_PER_SECOND};
        cards_wait(&cards, sim);
        assert_int_equal(cards.count, seconds == 1);
    }
    sim_destroy(sim);
}

TEST(the_card_of_each_material_names_a_use) {
    Desk *desk = proof_open_story(&proof, RATE);
    const Sim *sim = desk->app->sim;
    for (ItemId item = ITEM_BIRCH; item < ITEM_COUNT; item++) {
        Phrase built = uses_built(sim, item);
        Phrase wanted = uses_wanted(sim, item);
        assert_true(*built.text || *wanted.text || strstr(ITEMS[item].about, "Sow"));
        Cards cards = {0};
        cards_hear(&cards, sim, &(Events){{{EVENT_GAINED, .subject = (int32_t)item}}, .count = 1},
                   true);
        cards.age = TICKS_PER_SECOND;
        proof_turn_page(&proof);
        cards_draw(&cards, desk->app, (SDL_Rect){3, 3, 60, 30});
        assert_true(proof_has_seen(&proof, built.text) && proof_has_seen(&proof, wanted.text));
    }
    assert_non_null(strstr(uses_wanted(sim, ITEM_CARROT).text, "rabbit"));
    proof_close_desk(&proof, desk);
}

/* Pixels, where a bubble would be. */
static int white_over_a_deer(int32_t pumpkins, int32_t melons) {
    Sim *sim = stage_world(214);
    sim_step(sim, (Command){.kind = COMMAND_STORY});
    TilePoint tile = tile_offset(sim_tile(sim), 3, 0);
    sim->player.items[ITEM_PUMPKIN] = pumpkins;
    sim->player.items[ITEM_MELON] = melons;
    suitor_release(sim, COMPANION_DEER, tile);
    Canvas *canvas = looks_canvas();
    Scene *scene = scene_create();
    scene_draw(scene, canvas, sim, 1);
    SDL_Point feet = scene_canvas_point(scene, tile_middle(tile));
    int white = 0;
    for (int i = 0; i < 24 * 20; i++) {
        white += looks_grey(looks_pixel(canvas, feet.x - 12 + i % 24, feet.y - 48 + i / 24)) > 240;
    }
    scene_destroy(scene);
    canvas_destroy(canvas);
    sim_destroy(sim);
    return white;
}

TEST(an_animal_thinks_only_of_food_that_the_player_has) {
    assert_true(white_over_a_deer(0, 1) < 20);
    assert_true(white_over_a_deer(1, 0) > 100);
}

static int chimes;

static void count_chimes(void *context, int category, SDL_LogPriority priority, const char *line) {
    (void)context;
    (void)category;
    (void)priority;
    chimes += strcmp(line, "errand taken") == 0;
}

static int32_t number_of(const Sim *sim, ChoiceKind kind) {
    TalkPage page;
    talk_page(sim, &page);
    for (size_t i = 0; i < page.count; i++) {
        if (page.choices[i].kind == kind) {
            return (int32_t)i + 1;
        }
    }
    return 0;
}

TEST(an_errand_chimes_only_if_it_is_kept) {
    for (int kept = 0; kept < 2; kept++) {
        Desk *desk = proof_open_story(&proof, RATE);
        Sim *sim = desk->app->sim;
        SDL_LogOutputFunction usual;
        void *context;
        SDL_LogGetOutputFunction(&usual, &context);
        SDL_LogSetOutputFunction(count_chimes, NULL);
        SDL_LogSetPriority(SDL_LOG_CATEGORY_APPLICATION, SDL_LOG_PRIORITY_DEBUG);
        chimes = 0;
        *talk_of(sim) = (Talk){TOPIC_MENU, neighbour_nearest(sim), .at = sim_tile(sim)};
        const Events *asked =
            app_step(desk->app, (Command){COMMAND_SAY, .number = number_of(sim, CHOICE_ERRAND)});
        assert_int_equal(people_cue(sim, *events_find(asked, EVENT_THREAD)), SOUND_NONE);
        desk_frames(desk, 1);
        app_step(desk->app, (Command){COMMAND_SAY, .number = 1});
        desk_frames(desk, 1);
        assert_int_equal(chimes, 0);
        app_step(desk->app,
                 (Command){COMMAND_SAY, .number = kept ? 1 : number_of(sim, CHOICE_DECLINE)});
        desk_frames(desk, 1);
        assert_int_equal(chimes, kept);
        SDL_LogResetPriorities();
        SDL_LogSetOutputFunction(usual, context);
        proof_close_desk(&proof, desk);
    }
}

TEST(a_followed_sketch_is_held_anywhere_and_its_errand_gives_hints) {
    Desk *desk = proof_open_story(&proof, RATE);
    Sim *sim = desk->app->sim;
    stage_stock(sim);
    const Thread *errand =
        threads_open(sim, (Request){ERRAND_SKETCH, .giver = neighbour_nearest(sim)});
    assert_non_null(errand);
    stage_put_player(sim, tile_offset(errand->target, 40 * ROOM_WIDTH, 0));
    Sketch sketch;
    threads_of(sim)->followed = 0;
    assert_false(held_sketch(sim, &sketch));
    threads_of(sim)->followed = errand->number;
    desk_tap(desk, SDL_SCANCODE_J);
    desk_tap(desk, SDL_SCANCODE_DOWN);
    desk_click_widget(desk, -2);
    assert_true(held_sketch(sim, &sketch));
    assert_true(tile_equal(sketch.tile, errand->target));
    assert_int_equal(sketch.hint, HINT_BIOME);
    proof_close_desk(&proof, desk);
}

TEST(the_map_knows_a_landmark_by_its_vault) {
    Desk *desk = proof_open_story(&proof, RATE);
    Sim *sim = desk->app->sim;
    Vault vault = delving_find(sim, PUZZLE_STONES);
    stage_put_player(sim, tile_toward(vault.above.tile, SOUTH));
    discovery_reveal(sim, vault.above.tile, 1);
    desk_tap(desk, SDL_SCANCODE_M);
    desk_frames(desk, RATE);
    assert_true(proof_shows(&proof, desk, "not yet visited"));
    desk_tap(desk, SDL_SCANCODE_M);
    delving_enter(sim, vault);
    delving_solve_room(sim);
    sim_step(sim, (Command){.kind = COMMAND_LEAVE});
    desk_tap(desk, SDL_SCANCODE_M);
    desk_frames(desk, RATE);
    assert_false(proof_shows(&proof, desk, "not yet visited"));
    assert_true(proof_has_seen(&proof, "vault unfinished"));
    proof_close_desk(&proof, desk);
}

TEST(a_game_keeps_its_score_in_sight_and_has_no_tips) {
    Desk *desk = proof_open_story(&proof, RATE);
    Sim *sim = desk->app->sim;
    desk->app->settings.tips = true;
    TilePoint anchor = room_middle((RoomPoint){40, 40});
    stage_clear(sim, tile_surroundings(anchor, ROOM_WIDTH, ROOM_HEIGHT));
    stage_put_player(sim, anchor);
    games_offer(sim, (Match){GAME_LAMPS, .anchor = anchor});
    desk_tap(desk, SDL_SCANCODE_E);
    desk_frames(desk, 7 * RATE);
    desk_key(desk, SDL_SCANCODE_D, true);
    desk_frames(desk, 2 * RATE);
    assert_non_null(games_playing(sim));
    assert_true(proof_shows(&proof, desk, words_for(sim, sim_goal(sim).line).text));
    assert_false(proof_has_seen(&proof, "Chop") || proof_has_seen(&proof, "Walk;"));
    proof_close_desk(&proof, desk);
}

static void reload(Desk *desk) {
    desk_reopen(desk, "214");
    proof_watch(&proof, desk->app->canvas);
    desk_frames(desk, RATE / 2);
}

TEST(a_story_that_is_loaded_recaps_until_a_key_or_a_walk_puts_it_away) {
    static const SDL_Scancode KEYS[] = {SDL_SCANCODE_ESCAPE, SDL_SCANCODE_RETURN, SDL_SCANCODE_X};
    Desk *desk = proof_open_story(&proof, RATE);
    assert_false(proof_shows(&proof, desk, RECAPS[0]));
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        reload(desk);
        assert_true(proof_shows(&proof, desk, recap_words(desk->app->sim).text));
        assert_true(proof_has_seen(&proof, RECAPS[0]) && proof_has_seen(&proof, "Chapter 1"));
        desk_tap(desk, KEYS[i]);
        desk_frames(desk, RATE / 2);
        assert_false(proof_shows(&proof, desk, RECAPS[0]));
        assert_screen(desk, "play");
    }
    reload(desk);
    stage_put_player(desk->app->sim, tile_offset(sim_tile(desk->app->sim), 6, 0));
    desk_frames(desk, RATE);
    assert_false(proof_shows(&proof, desk, RECAPS[0]));
    proof_close_desk(&proof, desk);
}

TEST(wander_has_no_recap) {
    Desk *desk = desk_open("214");
    desk_frames(desk, 2);
    desk_reopen(desk, "214");
    assert_false(desk_says(desk, "Now:"));
    desk_close(desk);
}

TEST(a_postcard_errand_names_its_key_on_the_spot) {
    Desk *desk = proof_open_story(&proof, RATE);
    App *app = desk->app;
    app->settings.tips = true;
    app->settings.tips_seen = ~(1 << TIP_SITTER);
    id_set_add(&app->sim->journal.verbs, VERB_CHOP);
    const Thread *errand =
        threads_open(app->sim, (Request){ERRAND_POSTCARD, .giver = neighbour_nearest(app->sim)});
    assert_non_null(errand);
    stage_put_player(app->sim, tile_offset(errand->target, 3 * ROOM_WIDTH, 0));
    desk_frames(desk, RATE);
    assert_false(proof_shows(&proof, desk, "animal in view"));
    stage_put_player(app->sim, errand->target);
    for (int frames = 0; !proof_shows(&proof, desk, "animal in view"); frames++) {
        assert_true(frames < 10 * RATE);
    }
    proof_close_desk(&proof, desk);
}

TEST(an_item_that_is_gone_has_no_card) {
    Desk *desk = proof_open_story(&proof, RATE);
    Sim *sim = desk->app->sim;
    for (int32_t left = 0; left < 2; left++) {
        Cards cards = {0};
        cards_hear(&cards, sim, &(Events){{{EVENT_GAINED, .subject = ITEM_EMBER}}, .count = 1},
                   true);
        sim->player.items[ITEM_EMBER] = left;
        cards_wait(&cards, sim);
        assert_int_equal(cards.count, left);
    }
    proof_close_desk(&proof, desk);
}

TEST(a_chapter_has_its_title_for_seconds_and_clear_of_the_player) {
    Desk *desk = proof_open_story(&proof, RATE);
    App *app = desk->app;
    for (int32_t row = 0; row < ROOM_HEIGHT; row++) {
        int32_t chapter = 1 + row % CHAPTERS;
        stage_put_player(app->sim, tile_offset(room_origin((RoomPoint){9, 9}), 9, row));
        desk_frames(desk, 1);
        Cards cards = {{{.chapter = chapter}, {.name = {"Next"}}}, .count = 2};
        for (int tick = 0; tick < 4 * TICKS_PER_SECOND; tick++) {
            cards_tick(&cards, app);
        }
        proof_turn_page(&proof);
        cards_draw(&cards, app, (SDL_Rect){3, 3, 60, 30});
        assert_true(proof_has_seen(&proof, CHAPTER_NAMES[chapter - 1]));
        SDL_Rect player = scene_player_rect(app->scene);
        assert_false(SDL_HasIntersection(&player, &cards.band));
        assert_int_equal(cards.fader.fade, 0);
    }
    proof_close_desk(&proof, desk);
}

TEST(a_sketch_unasked_for_has_one_glimpse_which_lasts_while_its_ground_is_near) {
    Sim *sim = stage_world(1);
    stage_stock(sim);
    TilePoint cross;
    Sketch sketch;
    Holding holding = {0};
    assert_true(
        sketches_give(sim, (SketchRequest){sim_tile(sim), 2, .means = {.axe = true}}, &cross));
    stage_put_player(sim, cross);
    for (int seconds = 0; seconds < 20; seconds++, sim->tick += TICKS_PER_SECOND) {
        assert_true(holding_update(&holding, sim, &sketch));
    }
    int way = tile_room(cross).gx > sketch.middle.gx ? -1 : 1;
    stage_put_player(sim, tile_offset(cross, way * ROOM_WIDTH, 0));
    sim->tick += GLIMPSE_TICKS;
    assert_true(held_sketch(sim, &sketch));
    assert_false(holding_update(&holding, sim, &sketch));
    sim_destroy(sim);
}

TEST(the_building_tip_waits_for_a_talk_to_end) {
    Desk *desk = proof_open_story(&proof, RATE);
    Sim *sim = desk->app->sim;
    stage_stock(sim);
    desk->app->settings.tips = true;
    app_step(desk->app, (Command){COMMAND_SELECT, .held = {.recipe = RECIPE_BEEHIVE}});
    assert_true(proof_shows(&proof, desk, "steer") || proof_has_seen(&proof, "right button"));
    *talk_of(sim) = (Talk){TOPIC_SCENE, .at = sim_tile(sim), .scene = SCENE_MEETING};
    assert_false(proof_shows(&proof, desk, "steer") || proof_has_seen(&proof, "right button"));
    proof_close_desk(&proof, desk);
}

TEST(a_relic_that_is_earned_in_a_game_is_told_of_after_it) {
    Desk *desk = proof_open_story(&proof, RATE);
    App *app = desk->app;
    Sim *outside = app->sim;
    Sim *playing = stage_lawn_game((Match){GAME_LAMPS, .anchor = room_middle((RoomPoint){40, 40})});
    Notices notices = {0};
    Events events = {{{EVENT_RELIC, .subject = RELIC_ACORN}, {.kind = EVENT_MESSAGE}}, .count = 2};
    speech_add(&events.message, SAYING_OF(SAY_RELIC_EARNED, fact(FACT_RELIC, RELIC_ACORN)));
    app->sim = playing;
    notices_hear(&notices, app, &events, true);
    notices_tick(&notices, app);
    assert_false(notices_reading(&notices));
    app->sim = outside;
    notices_tick(&notices, app);
    assert_non_null(strstr(notices.message, "earned a relic"));
    sim_destroy(playing);
    proof_close_desk(&proof, desk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_beacon_has_its_flare_then_its_scene_and_then_its_gift),
        cmocka_unit_test(what_is_won_goes_before_a_passing_sight_which_is_never_told_late),
        cmocka_unit_test(a_card_that_is_cut_short_comes_again_only_if_it_was_barely_seen),
        cmocka_unit_test(the_card_of_each_material_names_a_use),
        cmocka_unit_test(an_animal_thinks_only_of_food_that_the_player_has),
        cmocka_unit_test(an_errand_chimes_only_if_it_is_kept),
        cmocka_unit_test(a_followed_sketch_is_held_anywhere_and_its_errand_gives_hints),
        cmocka_unit_test(the_map_knows_a_landmark_by_its_vault),
        cmocka_unit_test(a_game_keeps_its_score_in_sight_and_has_no_tips),
        cmocka_unit_test(a_story_that_is_loaded_recaps_until_a_key_or_a_walk_puts_it_away),
        cmocka_unit_test(wander_has_no_recap),
        cmocka_unit_test(a_postcard_errand_names_its_key_on_the_spot),
        cmocka_unit_test(an_item_that_is_gone_has_no_card),
        cmocka_unit_test(a_chapter_has_its_title_for_seconds_and_clear_of_the_player),
        cmocka_unit_test(a_sketch_unasked_for_has_one_glimpse_which_lasts_while_its_ground_is_near),
        cmocka_unit_test(the_building_tip_waits_for_a_talk_to_end),
        cmocka_unit_test(a_relic_that_is_earned_in_a_game_is_told_of_after_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
