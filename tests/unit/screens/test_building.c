/* Building and the inventory, as the whole game takes them from a pad, keys and a mouse. */
#include "support/desk.h"
#include "support/stage.h"
#include "support/test.h"

#include "screens/story/home/patter.h"
#include "sim/features/home/floors.h"
#include "sim/features/home/home.h"

#define AT(column, row) stage_tile(column, row)
#define PAD(name) SDL_CONTROLLER_BUTTON_##name

/* The player is on a lawn at 8,2 and faces south. A lake lies west of column 6. */
static Desk *open_by_a_lake(void) {
    Desk *desk = desk_open("214");
    Sim *sim = desk->app->sim;
    stage_stock(sim);
    stage_clear(sim, (TileArea){196, 196, 28, 14});
    for (int32_t i = 0; i < 6 * 8; i++) {
        world_edit(sim->world, (Place){OUTDOORS, AT(i % 6, i / 6)}, GROUND_DEEP, OBJECT_NONE);
    }
    stage_put_player(sim, AT(8, 2));
    desk_frames(desk, 2);
    return desk;
}

static ObjectId object_at(const Desk *desk, int32_t column, int32_t row) {
    return stage_object(desk->app->sim, AT(column, row));
}

static void hold(Desk *desk, Held held) {
    app_step(desk->app, (Command){COMMAND_SELECT, .held = held});
}

typedef struct {
    Desk *desk;
    SDL_Joystick *joystick;
} Pad;

static void set_button(Pad pad, SDL_GameControllerButton button, bool down) {
    SDL_JoystickSetVirtualButton(pad.joystick, button, down);
    desk_frames(pad.desk, 2);
}

static void push(Pad pad, SDL_GameControllerButton button, int times) {
    for (int i = 0; i < times; i++) {
        set_button(pad, button, true);
        set_button(pad, button, false);
    }
}

static void steer(Pad pad, int across, int down) {
    push(pad, across < 0 ? PAD(DPAD_LEFT) : PAD(DPAD_RIGHT), ABS(across));
    push(pad, down < 0 ? PAD(DPAD_UP) : PAD(DPAD_DOWN), ABS(down));
}

/* From the one in hand, in the build book. */
static void choose(Pad pad, int across, int down, RecipeId recipe) {
    push(pad, PAD(X), 1);
    assert_screen(pad.desk, "inventory");
    steer(pad, MIN(across, 0), 0);
    steer(pad, 0, down);
    steer(pad, MAX(across, 0), 0);
    push(pad, PAD(A), 1);
    assert_int_equal(sim_held(pad.desk->app->sim).recipe, recipe);
}

static void stretch(Pad pad, int across, int down) {
    set_button(pad, PAD(A), true);
    steer(pad, across, down);
    set_button(pad, PAD(A), false);
}

TEST(a_pad_alone_builds_a_furnished_cottage_with_a_jetty_and_a_garden) {
    Desk *desk = open_by_a_lake();
    input_find_pads();
    int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                           SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    Pad pad = {desk, SDL_JoystickOpen(device)};
    SDL_JoystickSetVirtualAxis(pad.joystick, SDL_CONTROLLER_AXIS_TRIGGERLEFT,
                               SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(pad.joystick, SDL_CONTROLLER_AXIS_TRIGGERRIGHT,
                               SDL_JOYSTICK_AXIS_MIN);
    desk_frames(desk, 2);

    push(pad, PAD(RIGHTSHOULDER), SLOT_BRIDGE);
    choose(pad, 5, 0, RECIPE_JETTY);
    stretch(pad, -5, 0);
    choose(pad, -5, 1, RECIPE_TIMBER_WALL);
    stretch(pad, 4, 3);
    choose(pad, 8, 0, RECIPE_WINDOW);
    stretch(pad, 1, 3);
    choose(pad, -8, 1, RECIPE_BOARDS);
    stretch(pad, 4, 3);
    choose(pad, 2, 3, RECIPE_BED);
    stretch(pad, 1, 1);
    choose(pad, 1, 0, RECIPE_TABLE);
    stretch(pad, 3, 1);
    choose(pad, 1, 0, RECIPE_CHAIR);
    stretch(pad, 3, 2);

    assert_int_equal(object_at(desk, 3, 3), OBJECT_JETTY);
    assert_int_equal(object_at(desk, 12, 6), OBJECT_TIMBER_WALL);
    assert_int_equal(object_at(desk, 10, 6), OBJECT_HOUSE_DOOR);
    assert_int_equal(object_at(desk, 9, 6), OBJECT_WINDOW);
    assert_int_equal(object_at(desk, 9, 4), OBJECT_BED);
    assert_int_equal(object_at(desk, 11, 4), OBJECT_TABLE);
    assert_int_equal(object_at(desk, 11, 5), OBJECT_CHAIR);
    assert_int_equal(floors_at(desk->app->sim, AT(10, 5)), FLOOR_BOARDS);

    /* Y lifts the chair from the book, and A sets it in the slot before the last. */
    push(pad, PAD(X), 1);
    push(pad, PAD(Y), 1);
    push(pad, PAD(DPAD_LEFT), 1);
    push(pad, PAD(A), 1);
    assert_screen(desk, "inventory");
    assert_int_equal(desk->app->sim->player.hotbar[SLOT_COUNT - 2].recipe, RECIPE_CHAIR);
    push(pad, PAD(B), 1);

    /* From the axe, the pack opens on the row of tools. */
    push(pad, PAD(RIGHTSHOULDER), SLOT_COUNT - (int)desk->app->sim->player.slot);
    push(pad, PAD(X), 1);
    steer(pad, 6, 0);
    push(pad, PAD(A), 1);
    steer(pad, 0, -1);
    push(pad, PAD(A), 1);
    push(pad, PAD(RIGHTSHOULDER), 1);
    push(pad, PAD(A), 1);
    assert_int_equal(ledger_count(desk->app->sim->ledger, ROW_CROP), 1);
    SDL_JoystickClose(pad.joystick);
    SDL_JoystickDetachVirtual(device);
    desk_close(desk);
}

TEST(a_stretch_is_given_up_by_escape_or_by_opening_a_screen) {
    static const SDL_Scancode WAYS_OUT[] = {SDL_SCANCODE_ESCAPE, SDL_SCANCODE_I};
    Desk *desk = open_by_a_lake();
    hold(desk, (Held){.recipe = RECIPE_HEDGE});
    for (size_t i = 0; i < COUNT_OF(WAYS_OUT); i++) {
        desk_key(desk, SDL_SCANCODE_E, true);
        desk_tap(desk, SDL_SCANCODE_D);
        desk_tap(desk, WAYS_OUT[i]);
        desk_key(desk, SDL_SCANCODE_E, false);
        assert_screen(desk, i ? "inventory" : "play");
    }
    desk_tap(desk, SDL_SCANCODE_I);
    desk_frames(desk, 3);
    assert_int_equal(object_at(desk, 8, 3), OBJECT_NONE);
    desk_tap(desk, SDL_SCANCODE_E);
    desk_frames(desk, 2);
    assert_int_equal(object_at(desk, 8, 3), OBJECT_HEDGE);
    assert_true(tile_equal(sim_tile(desk->app->sim), AT(8, 2)));
    desk_close(desk);
}

static SDL_Point in_window(const Desk *desk, SDL_Rect area) {
    int scale = window_largest_scale(desk->app->window);
    return (SDL_Point){(area.x + area.w / 2) * scale, (area.y + area.h / 2) * scale};
}

static void drag(Desk *desk, SDL_Rect from, SDL_Rect to) {
    SDL_Point end = in_window(desk, to);
    desk_mouse(desk, in_window(desk, from), SDL_BUTTON_LEFT, true);
    desk_send(desk, (SDL_Event){.motion = {SDL_MOUSEMOTION, .x = end.x, .y = end.y, .xrel = 9}});
    desk_mouse(desk, end, SDL_BUTTON_LEFT, false);
    desk_frames(desk, 2);
}

static void drag_over_land(Desk *desk, TilePoint from, TilePoint to) {
    drag(desk, scene_tile_rect(desk->app->scene, from), scene_tile_rect(desk->app->scene, to));
}

TEST(the_mouse_drags_a_floor_out_and_takes_it_up_without_walking) {
    Desk *desk = open_by_a_lake();
    Sim *sim = desk->app->sim;
    hold(desk, (Held){.recipe = RECIPE_CLAY_TILES});
    drag_over_land(desk, AT(14, 5), AT(11, 3));
    assert_int_equal(sim->player.items[ITEM_CLAY], 200 - 12);
    hold(desk, (Held){.item = ITEM_HAMMER});
    drag_over_land(desk, AT(10, 2), AT(15, 6));
    assert_int_equal(sim->player.items[ITEM_CLAY], 200);
    assert_false(sim->player.walk.active);
    drag_over_land(desk, AT(15, 2), AT(15, 2));
    assert_true(sim->player.walk.active);
    desk_close(desk);
}

TEST(a_drag_that_would_pull_a_house_down_asks_first) {
    Desk *desk = open_by_a_lake();
    hold(desk, (Held){.recipe = RECIPE_PINE_WALL});
    drag_over_land(desk, AT(11, 3), AT(14, 6));
    hold(desk, (Held){.item = ITEM_HAMMER});
    for (int sure = 0; sure < 2; sure++) {
        drag_over_land(desk, AT(15, 7), AT(10, 2));
        assert_int_equal(object_at(desk, 11, 3), OBJECT_PINE_WALL);
        TilePoint answer = sure ? AT(12, 4) : AT(17, 4);
        drag_over_land(desk, answer, answer);
        assert_int_equal(object_at(desk, 11, 3), sure ? OBJECT_NONE : OBJECT_PINE_WALL);
    }
    desk_close(desk);
}

TEST(the_hotbar_is_arranged_by_a_drag_or_a_number) {
    Desk *desk = open_by_a_lake();
    const Held *hotbar = desk->app->sim->player.hotbar;
    desk_tap(desk, SDL_SCANCODE_I);
    desk_tap(desk, SDL_SCANCODE_RIGHT);
    desk_tap(desk, SDL_SCANCODE_RIGHT);
    desk_frames(desk, 1);
    desk_tap(desk, SDL_SCANCODE_5);
    assert_int_equal(hotbar[4].item, ITEM_BOAT);
    drag(desk, desk_widget(desk, 4 - SLOT_COUNT), desk_widget(desk, -1));
    assert_screen(desk, "inventory");
    assert_int_equal(hotbar[SLOT_COUNT - 1].item, ITEM_BOAT);
    assert_int_equal(hotbar[4].recipe, RECIPE_SIGN);
    desk_close(desk);
}

TEST(in_wander_the_inventory_holds_only_what_wander_has) {
    Desk *desk = desk_open("214");
    desk_tap(desk, SDL_SCANCODE_I);
    desk_click_widget(desk, ITEM_EMBER + 2); /* past the items, the third recipe */
    assert_screen(desk, "play");
    assert_int_equal(desk->app->sim->player.slot, SLOT_CAMPFIRE);
    assert_memory_equal(desk->app->sim->player.hotbar, FIRST_HOTBAR, sizeof FIRST_HOTBAR);
    desk_close(desk);
}

TEST(the_patter_of_any_stroke_rises_and_is_over_in_about_a_second) {
    static const int32_t COUNTS[] = {2, 7, 22, LAY_TILES_MAX};
    for (size_t i = 0; i < COUNT_OF(COUNTS); i++) {
        Events events = {{{EVENT_HOME, .subject = HOME_LAID, .amount = COUNTS[i]}}, .count = 1};
        Patter patter = {0};
        SoundId last = SOUND_KNOCK_FIRST;
        for (int64_t tick = 0; tick <= TICKS_PER_SECOND + 3; tick++, events.count = 0) {
            SoundId sound = patter_hear(&patter, tick, &events);
            assert_true(sound == SOUND_NONE || sound >= last);
            last = sound ? sound : last;
        }
        assert_int_equal(patter.next, COUNTS[i]);
        assert_int_equal(last, COUNTS[i] < 8 ? SOUND_KNOCK_FIRST + COUNTS[i] - 1 : SOUND_RAISED);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pad_alone_builds_a_furnished_cottage_with_a_jetty_and_a_garden),
        cmocka_unit_test(a_stretch_is_given_up_by_escape_or_by_opening_a_screen),
        cmocka_unit_test(the_mouse_drags_a_floor_out_and_takes_it_up_without_walking),
        cmocka_unit_test(a_drag_that_would_pull_a_house_down_asks_first),
        cmocka_unit_test(the_hotbar_is_arranged_by_a_drag_or_a_number),
        cmocka_unit_test(in_wander_the_inventory_holds_only_what_wander_has),
        cmocka_unit_test(the_patter_of_any_stroke_rises_and_is_over_in_about_a_second),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
