/* Talking, the errands page and the finale, through the whole game's own controls. */
#include "support/desk.h"
#include "support/neighbour.h"
#include "support/stage.h"
#include "support/test.h"

#include <string.h>

#include "content/names.h"
#include "render/story/people/looks.h"
#include "sim/features/story/story.h"
#include "sim/features/talk/talk.h"

enum { SETTLE_FRAMES = 5, SLOW_RATE = 20 };

static Desk *open_story(void) {
    Desk *desk = desk_open("214");
    if (desk->app->sim->mode != MODE_STORY) {
        app_step(desk->app, (Command){.kind = COMMAND_STORY});
    }
    desk->rate = SLOW_RATE;
    return desk;
}

/* On her head, which is not over her tile. */
static void click_on_wren(Desk *desk) {
    Sim *sim = desk->app->sim;
    TilePoint tile = people_door(sim, who_keeper(KEEPER_WREN));
    stage_put_player(sim, tile_offset(tile, 0, 2));
    desk_frames(desk, 10);
    SDL_Point at = scene_canvas_point(desk->app->scene, tile_middle(tile));
    desk_click(desk, (SDL_Point){at.x, at.y - 12});
    desk_frames(desk, 10);
    assert_true(talk_is_on(sim));
}

static void tap(Desk *desk, SDL_Scancode key) {
    desk_tap(desk, key);
    desk_frames(desk, SETTLE_FRAMES);
}

TEST(a_press_completes_the_words_and_the_next_turns_the_page) {
    Desk *desk = open_story();
    click_on_wren(desk);
    const Talk *talk = talk_of(desk->app->sim);
    tap(desk, SDL_SCANCODE_E);
    assert_int_equal(talk->turn, 0);
    tap(desk, SDL_SCANCODE_E);
    assert_int_equal(talk->turn, 1);
    tap(desk, SDL_SCANCODE_E);
    tap(desk, SDL_SCANCODE_DOWN);
    tap(desk, SDL_SCANCODE_RETURN);
    assert_int_equal(talk->answer, 2);
    tap(desk, SDL_SCANCODE_ESCAPE);
    assert_false(talk_is_on(desk->app->sim));
    assert_screen(desk, "play");
    desk_close(desk);
}

TEST(the_mouse_alone_gets_through_a_scene_and_moves_nobody) {
    Desk *desk = open_story();
    click_on_wren(desk);
    Sim *sim = desk->app->sim;
    TilePoint stood = sim_tile(sim);
    for (int click = 0; click < 12 && talk_is_on(sim); click++) {
        desk_click(desk, (SDL_Point){20, 100});
        desk_frames(desk, SETTLE_FRAMES);
        if (click == 2) {
            desk_click_widget(desk, 1);
            desk_frames(desk, 1);
            assert_int_equal(talk_of(sim)->answer, 2);
        }
    }
    assert_true(story_has_seen(sim, SCENE_MEETING));
    assert_true(tile_equal(sim_tile(sim), stood));
    desk_close(desk);
}

static void push(Desk *desk, SDL_Joystick *pad, SDL_GameControllerButton button) {
    for (int down = 1; down >= 0; down--) {
        SDL_JoystickSetVirtualButton(pad, button, (Uint8)down);
        desk_frames(desk, SETTLE_FRAMES / 2 + 1);
    }
}

TEST(a_talk_is_taken_up_after_loading_and_answered_with_a_pad) {
    Desk *desk = open_story();
    click_on_wren(desk);
    app_step(desk->app, (Command){COMMAND_SAY, .number = 1});
    desk_reopen(desk, "214");
    desk->rate = SLOW_RATE;
    input_find_pads();
    int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 0,
                                           SDL_CONTROLLER_BUTTON_MAX, 0);
    SDL_Joystick *pad = SDL_JoystickOpen(device);
    desk_frames(desk, SETTLE_FRAMES);
    push(desk, pad, SDL_CONTROLLER_BUTTON_A);
    push(desk, pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    push(desk, pad, SDL_CONTROLLER_BUTTON_A);
    assert_int_equal(talk_of(desk->app->sim)->answer, 2);
    push(desk, pad, SDL_CONTROLLER_BUTTON_B);
    assert_false(talk_is_on(desk->app->sim));
    SDL_JoystickClose(pad);
    SDL_JoystickDetachVirtual(device);
    desk_close(desk);
}

TEST(a_deal_is_struck_by_its_number_only_if_it_can_be_paid_for) {
    Desk *desk = open_story();
    Sim *sim = desk->app->sim;
    desk->app->settings.reduced_motion = true;
    *talk_of(sim) = (Talk){TOPIC_TRADE, neighbour_nearest(sim), .at = sim_tile(sim)};
    TalkPage page;
    talk_page(sim, &page);
    Choice deal = page.choices[1];
    sim->player.items[ITEM_CRYSTAL] = deal.takes.count;
    desk_frames(desk, SETTLE_FRAMES + 1);
    tap(desk, SDL_SCANCODE_2);
    tap(desk, SDL_SCANCODE_2);
    assert_int_equal(sim->player.items[deal.gives.item], deal.gives.count);
    assert_int_equal(sim->player.items[ITEM_CRYSTAL], 0);
    desk_close(desk);
}

TEST(the_journal_follows_hints_at_and_gives_up_a_riddle) {
    Desk *desk = open_story();
    Sim *sim = desk->app->sim;
    const Thread *riddle =
        threads_open(sim, (Request){ERRAND_RIDDLE, .giver = neighbour_nearest(sim)});
    assert_non_null(riddle);
    threads_of(sim)->followed = 0;
    tap(desk, SDL_SCANCODE_J);
    desk_click_widget(desk, -4);
    tap(desk, SDL_SCANCODE_DOWN);
    desk_click_widget(desk, -3);
    assert_int_equal(threads_of(sim)->followed, riddle->number);
    desk_click_widget(desk, -2);
    assert_int_equal(riddle->hints, 1);
    desk_click_widget(desk, -1);
    assert_int_equal(threads_of(sim)->count, 1);
    desk_click_widget(desk, -1);
    assert_int_equal(threads_of(sim)->count, 0);
    desk_close(desk);
}

TEST(the_journal_takes_a_short_cut_toward_what_is_followed_but_not_with_a_flame) {
    Desk *desk = open_story();
    Sim *sim = desk->app->sim;
    stage_put_player(sim, tile_offset(sim->home, 0, 40 * ROOM_HEIGHT));
    tap(desk, SDL_SCANCODE_J);
    threads_of(sim)->flame = TICKS_PER_SECOND;
    assert_false(desk_says(desk, "Short cut"));
    threads_of(sim)->flame = 0;
    assert_true(desk_says(desk, "Short cut"));
    tap(desk, SDL_SCANCODE_RETURN);
    assert_screen(desk, "play");
    assert_true(tile_equal(sim_tile(sim), sim->home));
    desk_close(desk);
}

static Desk *open_at_the_word(void) {
    Desk *desk = open_story();
    Sim *sim = desk->app->sim;
    int32_t last = (int32_t)strlen(CASTS[SCENE_ENDING]) - 1;
    *talk_of(sim) = (Talk){TOPIC_SCENE, .at = sim_tile(sim), .scene = SCENE_ENDING, .turn = last};
    desk_frames(desk, 2 * SETTLE_FRAMES);
    tap(desk, SDL_SCANCODE_E);
    assert_screen(desk, "finale");
    tap(desk, SDL_SCANCODE_ESCAPE);
    desk_frames(desk, 2 * SETTLE_FRAMES);
    return desk;
}

TEST(the_word_begins_another_world) {
    Desk *desk = open_at_the_word();
    int32_t parts[STORY_WORD_PARTS];
    story_word(desk->app->sim, parts);
    desk_click_widget(desk, 2);
    assert_screen(desk, "play");
    assert_non_null(strstr(desk->app->sim->seed.typed, THING_WORDS[parts[1]]));
    desk_close(desk);
}

TEST(the_finale_follows_the_ending_and_leaves_the_world_as_it_was) {
    Desk *desk = open_at_the_word();
    const Sim *sim = desk->app->sim;
    TilePoint stood = sim_tile(sim);
    int64_t tick = sim->tick;
    desk_click_widget(desk, 1);
    assert_non_null(strstr(desk_toast(desk), "Copied"));
    assert_int_equal(sim->tick, tick);
    desk_click_widget(desk, 0);
    assert_screen(desk, "play");
    assert_true(tile_equal(sim_tile(sim), stood));
    desk_close(desk);
}

enum { MAUD, OSRIC, TILDA };

TEST(most_bits_of_a_look_show_in_the_portrait) {
    Desk *desk = open_story();
    static Portrait one, other;
    for (int32_t look = 0; look < LOOKS_COUNT; look += 997) {
        Person person = {
            {.role = ROLE_DWELLER}, OSRIC, (TradeId)(look % TRADE_COUNT), .look = look};
        looks_portrait(&one, desk->app->canvas, &person, EXPRESSION_STILL);
        int alike = 0;
        for (int32_t bit = 1; bit < LOOKS_COUNT; bit *= 2) {
            person.look = look ^ bit;
            looks_portrait(&other, desk->app->canvas, &person, EXPRESSION_STILL);
            alike += memcmp(one.pixels, other.pixels, sizeof one.pixels) == 0;
        }
        /* Some of the features are a plain face. */
        assert_in_range(alike, 0, 3);
    }
    desk_close(desk);
}

TEST(whiskers_go_only_with_names_that_suit_them) {
    Desk *desk = open_story();
    static Portrait portraits[TILDA + 1];
    for (int32_t name = MAUD; name <= TILDA; name++) {
        looks_portrait(&portraits[name], desk->app->canvas,
                       &(Person){{.role = ROLE_DWELLER}, .name = name}, EXPRESSION_STILL);
    }
    assert_memory_equal(portraits[MAUD].pixels, portraits[TILDA].pixels, sizeof portraits->pixels);
    assert_memory_not_equal(portraits[MAUD].pixels, portraits[OSRIC].pixels,
                            sizeof portraits->pixels);
    desk_close(desk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_press_completes_the_words_and_the_next_turns_the_page),
        cmocka_unit_test(the_mouse_alone_gets_through_a_scene_and_moves_nobody),
        cmocka_unit_test(a_talk_is_taken_up_after_loading_and_answered_with_a_pad),
        cmocka_unit_test(a_deal_is_struck_by_its_number_only_if_it_can_be_paid_for),
        cmocka_unit_test(the_journal_follows_hints_at_and_gives_up_a_riddle),
        cmocka_unit_test(
            the_journal_takes_a_short_cut_toward_what_is_followed_but_not_with_a_flame),
        cmocka_unit_test(the_finale_follows_the_ending_and_leaves_the_world_as_it_was),
        cmocka_unit_test(the_word_begins_another_world),
        cmocka_unit_test(most_bits_of_a_look_show_in_the_portrait),
        cmocka_unit_test(whiskers_go_only_with_names_that_suit_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
