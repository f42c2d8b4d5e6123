/* Fishing in the whole game, by keys, mouse and pad. */
#include "support/desk.h"
#include "support/stage.h"
#include "support/test.h"

#include "screens/play/hud.h"
#include "screens/play/tips.h"
#include "sim/features/fishing/fishing.h"

typedef struct {
    Desk *desk;
    Device device;
    SDL_Joystick *pad;
    SDL_Point mouse; /* in the window's pixels */
    bool held;
} Hand;

/* A few steps from the pond by the camp, at a time when a fish has just risen in it. */
static Desk *by_the_pond(Rise *rise) {
    Desk *desk = desk_open("214");
    Sim *sim = desk->app->sim;
    desk->rate = TICKS_PER_SECOND / 4;
    stage_stock(sim);
    stage_put_player(sim, (TilePoint){10, 4});
    while (!waters_rise(sim, (PatchPoint){0, 0}, rise) || rise->age > RISE_TICKS / 4) {
        sim->tick += RISE_TICKS / 4;
    }
    desk_frames(desk, 2);
    return desk;
}

static void hold(Hand *hand, bool held) {
    if (held == hand->held) {
        desk_frames(hand->desk, 1);
    } else if (hand->device == DEVICE_PAD) {
        SDL_JoystickSetVirtualButton(hand->pad, SDL_CONTROLLER_BUTTON_A, held);
        desk_frames(hand->desk, 1);
    } else if (hand->device == DEVICE_MOUSE) {
        desk_mouse(hand->desk, hand->mouse, SDL_BUTTON_LEFT, held);
    } else {
        desk_key(hand->desk, SDL_SCANCODE_E, held);
    }
    hand->held = held;
}

static void point_at(Hand *hand, TilePoint tile) {
    SDL_Point at = scene_canvas_point(hand->desk->app->scene, tile_middle(tile));
    int scale = window_largest_scale(hand->desk->app->window);
    hand->mouse = (SDL_Point){at.x * scale, at.y * scale};
    desk_send(hand->desk, (SDL_Event){.motion = {.type = SDL_MOUSEMOTION,
                                                 .x = hand->mouse.x,
                                                 .y = hand->mouse.y,
                                                 .xrel = 9}});
}

static void stand_at(Sim *sim, Rise rise) {
    Stand stand;
    assert_true(waters_stand(sim, rise, &stand));
    stage_put_player(sim, stand.tile);
    sim->player.facing = stand.facing;
}

static void catch_one(Device device) {
    Rise rise;
    Hand hand = {by_the_pond(&rise), .device = device};
    Sim *sim = hand.desk->app->sim;
    if (device == DEVICE_PAD) {
        input_find_pads();
        hand.pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                              SDL_CONTROLLER_AXIS_MAX,
                                                              SDL_CONTROLLER_BUTTON_MAX, 0));
        desk_frames(hand.desk, 2);
    }
    if (device == DEVICE_MOUSE) {
        point_at(&hand, rise.tile);
    } else {
        stand_at(sim, rise);
    }
    hold(&hand, true);
    for (int64_t until = sim->tick + 20 * TICKS_PER_SECOND; fishing_kinds_caught(sim) == 0;) {
        assert_true(sim->tick < until);
        hold(&hand, fishing_should_reel(sim));
    }
    assert_int_equal(fishing_of(sim)->hooked[0], rise.key);
    assert_false(sim->player.rowing);
    /* A hand that is still at work neither casts again nor walks off. */
    hold(&hand, false);
    hold(&hand, true);
    hold(&hand, false);
    assert_int_equal(fishing_of(sim)->line.phase, LINE_LANDED);
    if (hand.pad) {
        SDL_JoystickClose(hand.pad);
        SDL_JoystickDetachVirtual(0);
    }
    desk_close(hand.desk);
}

TEST(a_fish_is_caught_by_keys) {
    catch_one(DEVICE_KEYBOARD);
}

TEST(a_fish_is_caught_by_mouse) {
    catch_one(DEVICE_MOUSE);
}

TEST(a_fish_is_caught_by_pad) {
    catch_one(DEVICE_PAD);
}

TEST(a_click_on_the_water_ahead_still_boards_the_boat) {
    Rise rise;
    Hand hand = {by_the_pond(&rise), .device = DEVICE_MOUSE};
    Sim *sim = hand.desk->app->sim;
    sim->tick += RISE_TICKS;
    stage_put_player(sim, (TilePoint){8, 4});
    sim->player.facing = WEST;
    assert_int_equal(sim_prospect(sim).verb, VERB_CAST);
    point_at(&hand, (TilePoint){7, 4});
    hold(&hand, true);
    hold(&hand, false);
    desk_frames(hand.desk, 8);
    assert_true(sim->player.rowing);
    assert_int_equal(fishing_of(sim)->line.phase, LINE_IN);
    desk_close(hand.desk);
}

TEST(ease_is_offered_after_misses) {
    Rise rise;
    Hand hand = {by_the_pond(&rise), .device = DEVICE_KEYBOARD};
    Sim *sim = hand.desk->app->sim;
    stand_at(sim, rise);
    fishing_of(sim)->misses = 1;
    desk_tap(hand.desk, SDL_SCANCODE_F2);
    assert_int_equal(fishing_of(sim)->ease, 0);
    for (int frames = 0; fishing_of(sim)->misses == 1; frames++) {
        assert_true(frames < 400);
        hold(&hand, true);
    }
    desk_tap(hand.desk, SDL_SCANCODE_F2);
    desk_frames(hand.desk, 1);
    assert_int_equal(fishing_of(sim)->ease, 1);
    desk_close(hand.desk);
}

/* The pond lies in the next room, to the south. */
TEST(a_first_cast_is_taught_and_its_float_kept_in_sight) {
    Rise rise;
    Desk *desk = by_the_pond(&rise);
    App *app = desk->app;
    stage_put_player(app->sim, (TilePoint){1, -1});
    app->sim->player.facing = SOUTH;
    app->sim->journal.steps = 100;
    app->settings.tips_seen = ~(1 << TIP_ROD);
    for (int frames = 0; !desk_says(desk, "rings show a fish"); frames++) {
        assert_true(frames < 60 * desk->rate);
    }
    desk_tap(desk, SDL_SCANCODE_E);
    desk_frames(desk, desk->rate * 2 / 3);
    assert_true(desk_says(desk, "Wait for the float"));
    assert_false(desk_says(desk, "rings show a fish"));
    SDL_Rect at = scene_tile_rect(app->scene, fishing_of(app->sim)->line.tile);
    assert_true(at.y + at.h < canvas_bounds(app->canvas).h - 2 * HUD_BAR_HEIGHT);
    /* The view does not swing back between casts. */
    SDL_Rect angler = scene_player_rect(app->scene);
    desk_key(desk, SDL_SCANCODE_E, true);
    for (int frames = 0; !desk_says(desk, "It got away"); frames++) {
        assert_true(frames < 60 * desk->rate);
    }
    desk_frames(desk, desk->rate * 2 / 3);
    assert_int_equal(scene_player_rect(app->scene).y, angler.y);
    desk_close(desk);
}

TEST(a_cast_that_the_sail_prevents_says_so) {
    Rise rise;
    Desk *desk = by_the_pond(&rise);
    Sim *sim = desk->app->sim;
    stage_put_player(sim, (TilePoint){-8, 5});
    stage_move(sim, EAST, 30);
    desk_frames(desk, 2 * desk->rate);
    assert_true(sim->player.rowing);
    while (sim_prospect(sim).verb != VERB_NONE) {
        sim->tick += RISE_TICKS / 4;
    }
    desk_tap(desk, SDL_SCANCODE_E);
    assert_true(desk_says(desk, "under sail"));
    desk_close(desk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fish_is_caught_by_keys),
        cmocka_unit_test(a_fish_is_caught_by_mouse),
        cmocka_unit_test(a_fish_is_caught_by_pad),
        cmocka_unit_test(a_click_on_the_water_ahead_still_boards_the_boat),
        cmocka_unit_test(ease_is_offered_after_misses),
        cmocka_unit_test(a_first_cast_is_taught_and_its_float_kept_in_sight),
        cmocka_unit_test(a_cast_that_the_sail_prevents_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
