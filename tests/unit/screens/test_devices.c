/* The whole game by keyboard alone, by mouse alone and by a pad alone. */
#include "support/desk.h"
#include "support/stage.h"
#include "support/test.h"

/* On a lawn, so that nothing is in the way. */
static Desk *open_on_lawn(void) {
    Desk *desk = desk_open("214");
    stage_clear(desk->app->sim, (TileArea){190, 190, 40, 20});
    stage_put_player(desk->app->sim, (TilePoint){200, 200});
    return desk;
}

static int64_t east(const Desk *desk) {
    return position_pixel(desk->app->sim->player.position).x;
}

TEST(half_a_second_of_walking_is_as_far_at_any_frame_rate) {
    static const int RATES[] = {60, 30, 144};
    int64_t distances[COUNT_OF(RATES)];
    for (size_t index = 0; index < COUNT_OF(RATES); index++) {
        Desk *desk = open_on_lawn();
        desk->rate = RATES[index];
        int64_t start = east(desk);
        desk_key(desk, SDL_SCANCODE_D, true);
        desk_frames(desk, RATES[index] / 2 - 1);
        distances[index] = east(desk) - start;
        assert_int_equal(distances[index], distances[0]);
        desk_close(desk);
    }
    assert_true(distances[0] > TILE_PIXELS);
}

TEST(a_tap_between_two_ticks_is_one_step) {
    Desk *desk = open_on_lawn();
    desk->rate = 240;
    int64_t start = east(desk);
    desk_tap(desk, SDL_SCANCODE_RIGHT);
    desk_frames(desk, 20);
    assert_in_range(east(desk) - start, 1, 3);
    desk_close(desk);
}

TEST(keys_let_go_on_another_screen_or_with_the_focus_stop_the_player) {
    Desk *desk = open_on_lawn();
    desk_key(desk, SDL_SCANCODE_D, true);
    assert_true(desk->app->sim->player.moving);
    desk_tap(desk, SDL_SCANCODE_M);
    assert_screen(desk, "map");
    desk_key(desk, SDL_SCANCODE_D, false);
    desk_tap(desk, SDL_SCANCODE_X);
    desk_frames(desk, 2);
    assert_screen(desk, "play");
    assert_false(desk->app->sim->player.moving);
    desk_key(desk, SDL_SCANCODE_A, true);
    assert_true(desk->app->sim->player.moving);
    desk_window_event(desk, SDL_WINDOWEVENT_FOCUS_LOST);
    desk_window_event(desk, SDL_WINDOWEVENT_FOCUS_GAINED);
    assert_false(desk->app->sim->player.moving);
    desk_close(desk);
}

TEST(presses_in_one_frame_are_taken_in_order) {
    static const SDL_Scancode KEYS[] = {SDL_SCANCODE_N, SDL_SCANCODE_X,      SDL_SCANCODE_HOME,
                                        SDL_SCANCODE_Z, SDL_SCANCODE_RETURN, SDL_SCANCODE_Z};
    Desk *desk = desk_open(NULL);
    for (size_t index = 0; index < COUNT_OF(KEYS); index++) {
        SDL_Event event = {.key = {SDL_KEYDOWN, .keysym.scancode = KEYS[index]}};
        event.key.keysym.sym = SDL_GetKeyFromScancode(KEYS[index]);
        SDL_PushEvent(&event);
    }
    desk_frames(desk, 1);
    assert_screen(desk, "saves");
    assert_string_equal(desk->app->sim->seed.typed, "zx");
    assert_false(SDL_IsTextInputActive());
    desk_close(desk);
}

TEST(only_what_an_input_method_commits_is_written) {
    Desk *desk = desk_open(NULL);
    desk_tap(desk, SDL_SCANCODE_N);
    desk_send(desk, (SDL_Event){.edit = {SDL_TEXTEDITING, .text = "shi"}});
    desk_type(desk, "世");
    desk_send(desk, (SDL_Event){.edit = {SDL_TEXTEDITING, .text = "jie"}});
    desk_tap(desk, SDL_SCANCODE_BACKSPACE); /* both belong to the input method */
    desk_tap(desk, SDL_SCANCODE_RETURN);
    assert_screen(desk, "seed");
    desk_send(desk, (SDL_Event){.edit = {SDL_TEXTEDITING, .text = ""}});
    desk_tap(desk, SDL_SCANCODE_RETURN);
    assert_string_equal(desk->app->sim->seed.typed, "世");
    desk_close(desk);
}

TEST(a_mouse_alone_writes_a_seed_and_plays) {
    Desk *desk = desk_open(NULL);
    SDL_SetWindowSize(desk_window(), 1301, 777);
    desk_frames(desk, 1);
    desk_click_widget(desk, 0);
    assert_screen(desk, "seed");
    SDL_Rect field = desk_widget(desk, 0);
    desk_click(desk, (SDL_Point){field.x + field.w - 8, field.y + 8});
    static const int KEYS[] = {1, 0, 3, 9, -2, -1}; /* 2, 1, 4, 0, Erase, Done */
    for (size_t index = 0; index < COUNT_OF(KEYS); index++) {
        desk_click_widget(desk, KEYS[index]);
    }
    assert_screen(desk, "play");
    assert_int_equal(desk->app->sim->seed.number, 214);
    desk_close(desk);
}

TEST(the_mouse_selects_text_and_presses_hints) {
    Desk *desk = desk_open(NULL);
    desk_tap(desk, SDL_SCANCODE_N);
    desk_type(desk, "abcdef");
    SDL_Rect field = desk_widget(desk, 0);
    SDL_Point at = {field.x + 6 + text_width(desk->app->canvas, FACE_TEXT, "a"), field.y + 8};
    desk_mouse(desk, at, SDL_BUTTON_LEFT, true);
    at.x += text_width(desk->app->canvas, FACE_TEXT, "bcd");
    desk_send(desk, (SDL_Event){.motion = {SDL_MOUSEMOTION, .x = at.x, .y = at.y}});
    desk_mouse(desk, at, SDL_BUTTON_LEFT, false);
    desk_type(desk, "-");
    desk_tap(desk, SDL_SCANCODE_RETURN);
    assert_string_equal(desk->app->sim->seed.typed, "a-ef");
    desk_tap(desk, SDL_SCANCODE_ESCAPE);
    assert_screen(desk, "pause");
    desk_click(desk, (SDL_Point){CANVAS_WIDTH_MIN * 3 / 4, CANVAS_HEIGHT_MIN - 8});
    assert_screen(desk, "play");
    desk_close(desk);
}

static void push(Desk *desk, SDL_Joystick *pad, SDL_GameControllerButton button) {
    for (int down = 1; down >= 0; down--) {
        SDL_JoystickSetVirtualButton(pad, button, (Uint8)down);
        desk_frames(desk, 2);
    }
}

TEST(a_pad_plugged_in_late_writes_a_seed_and_plays) {
    Desk *desk = desk_open(NULL);
    input_find_pads();
    desk_frames(desk, 1);
    int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                           SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    SDL_Joystick *pad = SDL_JoystickOpen(device);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
    desk_frames(desk, 2);
    static const SDL_GameControllerButton BUTTONS[] = {
        SDL_CONTROLLER_BUTTON_A, /* New world */
        SDL_CONTROLLER_BUTTON_A, /* the keyboard */
        SDL_CONTROLLER_BUTTON_A,       SDL_CONTROLLER_BUTTON_Y, SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
        SDL_CONTROLLER_BUTTON_A,       SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_X,
        SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_START,
    };
    for (size_t index = 0; index < COUNT_OF(BUTTONS); index++) {
        push(desk, pad, BUTTONS[index]);
    }
    assert_screen(desk, "play");
    assert_string_equal(desk->app->sim->seed.typed, "q w2");
    assert_string_equal(input_label(desk->app->input, ACTION_USE).text, "A");
    push(desk, pad, SDL_CONTROLLER_BUTTON_START);
    assert_screen(desk, "pause");
    push(desk, pad, SDL_CONTROLLER_BUTTON_B);

    stage_clear(desk->app->sim, rooms_area(desk->app->sim->player.position.room, 0));
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, 20000);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, -20000);
    desk_frames(desk, 3);
    assert_true(desk->app->sim->player.moving);
    assert_int_equal(desk->app->sim->player.facing, NORTH_EAST);
    SDL_JoystickClose(pad);
    SDL_JoystickDetachVirtual(device);
    desk_frames(desk, 2);
    assert_false(desk->app->sim->player.moving);
    assert_string_equal(input_label(desk->app->input, ACTION_USE).text, "E");
    desk_close(desk);
}

TEST(options_and_keys_chosen_in_the_menus_last) {
    Desk *desk = desk_open(NULL);
    static const SDL_Scancode KEYS[] = {
        SDL_SCANCODE_DOWN,     SDL_SCANCODE_DOWN,   SDL_SCANCODE_RETURN, /* Options */
        SDL_SCANCODE_PAGEDOWN, SDL_SCANCODE_DOWN,   SDL_SCANCODE_LEFT,   /* quieter */
        SDL_SCANCODE_PAGEDOWN, SDL_SCANCODE_RETURN, SDL_SCANCODE_X,      /* north is X */
        SDL_SCANCODE_ESCAPE,
    };
    for (size_t index = 0; index < COUNT_OF(KEYS); index++) {
        desk_tap(desk, KEYS[index]);
    }
    assert_screen(desk, "title");
    desk_reopen(desk, "214");
    assert_int_equal(desk->app->settings.master_volume, VOLUME_STEPS - 1);
    assert_string_equal(input_label(desk->app->input, ACTION_LEAVE).text, "W");
    desk_tap(desk, SDL_SCANCODE_X);
    assert_int_equal(desk->app->sim->player.facing, NORTH);
    desk_close(desk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(half_a_second_of_walking_is_as_far_at_any_frame_rate),
        cmocka_unit_test(a_tap_between_two_ticks_is_one_step),
        cmocka_unit_test(keys_let_go_on_another_screen_or_with_the_focus_stop_the_player),
        cmocka_unit_test(presses_in_one_frame_are_taken_in_order),
        cmocka_unit_test(only_what_an_input_method_commits_is_written),
        cmocka_unit_test(a_mouse_alone_writes_a_seed_and_plays),
        cmocka_unit_test(the_mouse_selects_text_and_presses_hints),
        cmocka_unit_test(a_pad_plugged_in_late_writes_a_seed_and_plays),
        cmocka_unit_test(options_and_keys_chosen_in_the_menus_last),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
