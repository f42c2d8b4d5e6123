/* What a desktop player expects of keys, pads and the focus. */
#include "support/desk.h"
#include "support/stage.h"
#include "support/test.h"

#include "sim/features/building/building.h"

#define LAWN ((TilePoint){200, 200})

static Desk *open_on_lawn(void) {
    Desk *desk = desk_open("214");
    stage_clear(desk->app->sim, (TileArea){190, 190, 40, 20});
    stage_put_player(desk->app->sim, LAWN);
    return desk;
}

static void repeat_key(Desk *desk, SDL_Scancode key, const char *text) {
    desk_send(desk, (SDL_Event){.key = {SDL_KEYDOWN, .repeat = 1,
                                        .keysym = {key, SDL_GetKeyFromScancode(key), 0, 0}}});
    desk_type(desk, text);
}

TEST(a_key_held_from_before_a_prompt_writes_nothing_in_it) {
    Desk *desk = open_on_lawn();
    Sim *sim = desk->app->sim;
    sim->player.items[ITEM_WOOD] = 2;
    sim_step(sim, (Command){COMMAND_SELECT, .slot = SLOT_SIGN});
    sim_step(sim, (Command){COMMAND_FACE, .direction = EAST});
    desk_key(desk, SDL_SCANCODE_E, true);
    assert_screen(desk, "prompt");
    for (int repeat = 0; repeat < 10; repeat++) {
        repeat_key(desk, SDL_SCANCODE_E, "e");
    }
    desk_key(desk, SDL_SCANCODE_E, false);
    desk_key(desk, SDL_SCANCODE_E, true);
    desk_type(desk, "e");
    repeat_key(desk, SDL_SCANCODE_E, "e");
    desk_tap(desk, SDL_SCANCODE_RETURN);
    assert_string_equal(building_sign_text(sim, tile_toward(LAWN, EAST)), "ee");
    desk_close(desk);
}

TEST(a_key_held_into_a_menu_moves_nothing_there_and_walks_on_afterwards) {
    Desk *desk = open_on_lawn();
    desk_key(desk, SDL_SCANCODE_S, true);
    desk_tap(desk, SDL_SCANCODE_ESCAPE);
    assert_screen(desk, "pause");
    repeat_key(desk, SDL_SCANCODE_S, "");
    desk_tap(desk, SDL_SCANCODE_RETURN); /* still on the first button */
    desk_frames(desk, 2);
    assert_screen(desk, "play");
    assert_true(desk->app->sim->player.moving);
    desk_close(desk);
}

TEST(the_keypad_walks_while_num_lock_is_off_unless_it_is_bound) {
    Desk *desk = open_on_lawn();
    const Player *player = &desk->app->sim->player;
    desk_chord(desk, KMOD_NONE, SDL_SCANCODE_KP_4);
    assert_int_equal(player->facing, WEST);
    desk_chord(desk, KMOD_NUM, SDL_SCANCODE_KP_6);
    assert_int_equal(player->facing, WEST);
    bindings_set_key(&desk->app->settings.bindings, ACTION_NORTH, 1, SDL_SCANCODE_KP_6);
    desk_chord(desk, KMOD_NONE, SDL_SCANCODE_KP_6);
    assert_int_equal(player->facing, NORTH);
    desk_close(desk);
}

TEST(running_can_be_toggled) {
    Desk *desk = open_on_lawn();
    desk_tap(desk, SDL_SCANCODE_LSHIFT); /* before the option, so it counts for nothing */
    desk->app->settings.run_toggles = true;
    desk_key(desk, SDL_SCANCODE_D, true);
    for (int presses = 0; presses < 3; presses++) {
        desk_frames(desk, 2);
        assert_int_equal(desk->app->sim->player.running, presses % 2);
        desk_tap(desk, SDL_SCANCODE_LSHIFT);
    }
    desk_close(desk);
}

TEST(the_clock_stops_while_the_focus_is_elsewhere) {
    Desk *desk = open_on_lawn();
    desk_window_event(desk, SDL_WINDOWEVENT_FOCUS_LOST);
    int64_t tick = desk->app->sim->tick;
    desk_frames(desk, 30);
    assert_int_equal(desk->app->sim->tick, tick);
    desk_window_event(desk, SDL_WINDOWEVENT_FOCUS_GAINED);
    assert_int_equal(desk->app->sim->tick, tick + 1);
    desk_close(desk);
}

TEST(a_right_click_on_the_hotbar_walks_to_what_is_beneath_it) {
    Desk *desk = open_on_lawn();
    stage_clear(desk->app->sim, rooms_area(tile_room(LAWN), 1));
    desk_frames(desk, 30);
    SDL_Point hotbar = {CANVAS_WIDTH_MIN / 2, CANVAS_HEIGHT_MIN - 12};
    desk_mouse(desk, hotbar, SDL_BUTTON_RIGHT, false);
    desk_mouse(desk, hotbar, SDL_BUTTON_RIGHT, true);
    const Walk *walk = &desk->app->sim->player.walk;
    assert_true(walk->active);
    assert_true(tile_room(walk->target).gy > tile_room(LAWN).gy);
    desk_close(desk);
}

TEST(escape_puts_an_error_away_before_it_pauses) {
    Desk *desk = open_on_lawn();
    ui_toast(desk->app->ui, TOAST_TROUBLE, "No");
    desk_tap(desk, SDL_SCANCODE_ESCAPE);
    assert_screen(desk, "play");
    desk_tap(desk, SDL_SCANCODE_ESCAPE);
    assert_screen(desk, "pause");
    desk_close(desk);
}

static void tilt(Desk *desk, SDL_JoystickID pad, Sint16 east) {
    desk_send(desk, (SDL_Event){.caxis = {SDL_CONTROLLERAXISMOTION, .which = pad,
                                          .axis = SDL_CONTROLLER_AXIS_LEFTX, .value = east}});
    desk_frames(desk, 1);
}

TEST(the_pad_used_last_leads_and_keeps_the_screen_awake) {
    Desk *desk = open_on_lawn();
    const Player *player = &desk->app->sim->player;
    assert_true(SDL_IsScreenSaverEnabled());
    tilt(desk, 5, 30000);
    tilt(desk, 6, -650);
    assert_true(player->moving);
    assert_int_equal(player->facing, EAST);
    tilt(desk, 6, -30000);
    assert_int_equal(player->facing, WEST);
    tilt(desk, 6, 0);
    assert_false(player->moving);
    assert_false(SDL_IsScreenSaverEnabled());
    desk->now += 180 * NANOSECONDS_PER_SECOND;
    tilt(desk, 6, 650);
    assert_true(SDL_IsScreenSaverEnabled());
    desk_close(desk);
}

TEST(each_make_of_pad_has_its_own_labels) {
    PadMake sony = pad_make(SDL_CONTROLLER_TYPE_PS5);
    assert_string_equal(pad_label(sony, SDL_CONTROLLER_BUTTON_Y).text, "△");
    assert_string_equal(pad_label(sony, PAD_RIGHT_TRIGGER).text, "R2");
    assert_string_equal(pad_label(pad_make(SDL_CONTROLLER_TYPE_UNKNOWN), PAD_RIGHT_TRIGGER).text,
                        "RT");
}

TEST(an_input_method_is_placed_in_the_units_of_the_window) {
    SDL_Rect place = window_rect_in_units((SDL_Rect){146, 110, 2, 14}, 3 * SCALE_ONE, 960, 1920);
    assert_true(SDL_RectEquals(&place, &(SDL_Rect){219, 165, 3, 21}));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_held_from_before_a_prompt_writes_nothing_in_it),
        cmocka_unit_test(a_key_held_into_a_menu_moves_nothing_there_and_walks_on_afterwards),
        cmocka_unit_test(the_keypad_walks_while_num_lock_is_off_unless_it_is_bound),
        cmocka_unit_test(running_can_be_toggled),
        cmocka_unit_test(the_clock_stops_while_the_focus_is_elsewhere),
        cmocka_unit_test(a_right_click_on_the_hotbar_walks_to_what_is_beneath_it),
        cmocka_unit_test(escape_puts_an_error_away_before_it_pauses),
        cmocka_unit_test(the_pad_used_last_leads_and_keeps_the_screen_awake),
        cmocka_unit_test(each_make_of_pad_has_its_own_labels),
        cmocka_unit_test(an_input_method_is_placed_in_the_units_of_the_window),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
