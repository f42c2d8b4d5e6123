/* The play screen and what opens from it, worked through events as a player would. */
#include "support/desk.h"
#include "support/stage.h"
#include "support/test.h"

#include "image/postcard.h"
#include "screens/common/wording.h"
#include "screens/journal/pages.h"
#include "screens/journal/summary.h"
#include "screens/play/tips.h"
#include "sim/features/beacons/beacons.h"
#include "sim/features/building/building.h"
#include "sim/features/pins/pins.h"
#include "verify/solve.h"

/* The middle of room 6,13, far from camp. */
static const TilePoint LAWN = {208, 202};

enum { SLOW_RATE = 15 }; /* frames a second: the same ticks for less drawing */

static const SDL_Point MAP_BUTTON = {545, 346};

static Desk *open_in_a_clearing(void) {
    Desk *desk = desk_open("214");
    stage_clear(desk->app->sim, rooms_area(tile_room(LAWN), 0));
    stage_put_player(desk->app->sim, LAWN);
    desk->rate = SLOW_RATE;
    desk_frames(desk, SLOW_RATE / 2);
    return desk;
}

static void click_tile(Desk *desk, TilePoint tile) {
    desk_click(desk, scene_canvas_point(desk->app->scene, tile_middle(tile)));
    while (desk->app->sim->player.walk.active) {
        desk_frames(desk, 1);
    }
    desk_frames(desk, 2);
}

static void click_slot(Desk *desk, SlotId slot) {
    desk_click(desk, (SDL_Point){239 + 23 * (int)slot, 345});
    desk_frames(desk, 2);
}

static bool is_at_camp(const Sim *sim) {
    return sim->player.level.floor == 0 && tile_equal(sim_tile(sim), sim->home);
}

TEST(a_mouse_alone_builds_writes_and_eats) {
    Desk *desk = open_in_a_clearing();
    Sim *sim = desk->app->sim;
    sim->player.items[ITEM_WOOD] = 2;
    sim->player.items[ITEM_BERRIES] = 3;
    click_slot(desk, SLOT_SIGN);
    assert_false(sim->player.walk.active);
    TilePoint sign = tile_offset(LAWN, 3, -1);
    click_tile(desk, sign);
    assert_screen(desk, "prompt");
    desk_type(desk, "%s 世界");
    desk_click_widget(desk, -2);
    assert_screen(desk, "play");
    const char *text = building_sign_text(sim, sign);
    assert_string_equal(text, "%s 世界");

    click_slot(desk, SLOT_BERRIES);
    assert_int_equal(sim->player.items[ITEM_BERRIES], 3);
    click_slot(desk, SLOT_BERRIES);
    desk_frames(desk, 4);
    assert_int_equal(sim->player.items[ITEM_BERRIES], 2);
    click_tile(desk, sim_tile(sim));
    assert_int_equal(sim->player.items[ITEM_BERRIES], 1);
    desk_close(desk);
}

TEST(clicks_pass_through_the_hud_except_on_its_buttons) {
    Desk *desk = open_in_a_clearing();
    const Walk *walk = &desk->app->sim->player.walk;
    desk_click(desk, MAP_BUTTON);
    assert_screen(desk, "map");
    assert_false(walk->active);
    desk_tap(desk, SDL_SCANCODE_M);
    const SDL_Point panels[] = {{40, 20}, {590, 30}, {320, 320}};
    for (size_t i = 0; i < COUNT_OF(panels); i++) {
        TilePoint beneath = scene_world_tile(desk->app->scene, panels[i]);
        desk_click(desk, panels[i]);
        assert_true(walk->active && tile_equal(walk->target, beneath));
    }
    desk_close(desk);
}

TEST(a_mouse_alone_adds_points_at_renames_and_removes_a_pin) {
    enum { POINT, RENAME, REMOVE };
    const SDL_Point spot = {200, 100};
    Desk *desk = open_in_a_clearing();
    const Sim *sim = desk->app->sim;
    desk_click(desk, MAP_BUTTON);
    desk_click(desk, spot);
    desk_click_widget(desk, 0);
    desk_click_widget(desk, -2);
    assert_screen(desk, "map");
    assert_int_equal(ledger_count(sim->ledger, ROW_PIN), 1);
    TilePoint pin = ledger_row(sim->ledger, ROW_PIN, 0).key.tile;
    assert_true(pin.x < LAWN.x && pin.y < LAWN.y);

    desk_click(desk, spot);
    desk_click_widget(desk, POINT);
    assert_true(pins_of(sim)->pointing && tile_equal(pins_of(sim)->pointer, pin));
    desk_click(desk, spot);
    desk_click_widget(desk, RENAME);
    desk_type(desk, "Otters");
    desk_click_widget(desk, -2);
    assert_string_equal(ledger_row(sim->ledger, ROW_PIN, 0).value.data, "Otters");
    desk_click(desk, spot);
    desk_click_widget(desk, REMOVE);
    assert_int_equal(ledger_count(sim->ledger, ROW_PIN), 0);
    desk_close(desk);
}

static void push_button(Desk *desk, SDL_GameControllerButton button, int frames) {
    desk_send(desk, (SDL_Event){.cbutton = {SDL_CONTROLLERBUTTONDOWN, .button = (Uint8)button}});
    desk_frames(desk, frames);
    desk_send(desk, (SDL_Event){.cbutton = {SDL_CONTROLLERBUTTONUP, .button = (Uint8)button}});
}

TEST(a_pad_alone_pans_pins_and_travels) {
    Desk *desk = open_in_a_clearing();
    const Sim *sim = desk->app->sim;
    push_button(desk, SDL_CONTROLLER_BUTTON_Y, 1);
    push_button(desk, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, 8);
    push_button(desk, SDL_CONTROLLER_BUTTON_A, 1);
    push_button(desk, SDL_CONTROLLER_BUTTON_A, 1);
    assert_screen(desk, "prompt");
    push_button(desk, SDL_CONTROLLER_BUTTON_DPAD_DOWN, 1);
    push_button(desk, SDL_CONTROLLER_BUTTON_A, 1);
    assert_int_equal(ledger_count(sim->ledger, ROW_PIN), 1);
    TilePoint pin = ledger_row(sim->ledger, ROW_PIN, 0).key.tile;
    assert_true(pin.x > LAWN.x + 10 && pin.y == LAWN.y);
    push_button(desk, SDL_CONTROLLER_BUTTON_Y, 1);
    assert_screen(desk, "play");
    push_button(desk, SDL_CONTROLLER_BUTTON_Y, 1);
    push_button(desk, SDL_CONTROLLER_BUTTON_X, 1);
    push_button(desk, SDL_CONTROLLER_BUTTON_DPAD_DOWN, 1); /* the pin is nearer */
    push_button(desk, SDL_CONTROLLER_BUTTON_A, 1);
    push_button(desk, SDL_CONTROLLER_BUTTON_A, 1);
    assert_screen(desk, "play");
    assert_true(is_at_camp(sim));
    desk_close(desk);
}

static void push_axis(Desk *desk, SDL_GameControllerAxis axis, Sint16 value, int frames) {
    SDL_Event event = {.caxis = {SDL_CONTROLLERAXISMOTION, .axis = (Uint8)axis, .value = value}};
    desk_send(desk, event);
    desk_frames(desk, frames);
    event.caxis.value = 0;
    desk_send(desk, event);
    desk_frames(desk, SLOW_RATE / 3);
}

/* How far south a push of the stick takes the map's cross, after a pull of that trigger. */
static int64_t tiles_panned(SDL_GameControllerAxis trigger, Sint16 pull, Sint16 push) {
    Desk *desk = open_in_a_clearing();
    push_button(desk, SDL_CONTROLLER_BUTTON_Y, 0);
    push_axis(desk, trigger, pull, 0);
    push_axis(desk, SDL_CONTROLLER_AXIS_LEFTY, push, 6);
    push_button(desk, SDL_CONTROLLER_BUTTON_A, 0);
    desk_click_widget(desk, 1); /* Point the way */
    assert_true(pins_of(desk->app->sim)->pointing);
    TilePoint tile = pins_of(desk->app->sim)->pointer;
    assert_int_equal(tile.x, LAWN.x);
    desk_close(desk);
    return tile.y - LAWN.y;
}

TEST(travel_works_from_underground) {
    Desk *desk = desk_open("214");
    Sim *sim = desk->app->sim;
    Landmark beacon = {LANDMARK_BEACON, beacons_of(sim)->sought};
    TilePoint mouth = gen_ember_cave(world_generator(sim->world), beacon).tile;
    stage_put_player(sim, tile_toward(mouth, SOUTH));
    stage_use(sim, SLOT_AXE, NORTH);
    assert_int_equal(sim->player.level.floor, 1);
    const SDL_Scancode keys[] = {SDL_SCANCODE_M, SDL_SCANCODE_F2, SDL_SCANCODE_RETURN,
                                 SDL_SCANCODE_RETURN};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        desk_tap(desk, keys[i]);
    }
    assert_screen(desk, "play");
    assert_true(is_at_camp(sim));
    desk_close(desk);
}

TEST(a_postcard_never_replaces_a_file_and_leads_back_to_its_tile) {
    Desk *desk = open_in_a_clearing();
    char path[PATH_BYTES];
    Error error;
    os_path_join(path, desk->folder, "postcards");
    assert_true(os_make_folder(path, &error));
    os_path_join(path, path, "postcard-1.png");
    assert_true(os_write_file(path, text_bytes(""), &error));
    desk_tap(desk, SDL_SCANCODE_P);
    assert_int_equal(os_file_size(path), 0);
    assert_contains(desk_toast(desk), "postcard-2.png");
    os_path_join(path, desk->folder, "postcards/postcard-2.png");
    Seed seed;
    assert_true(postcard_load(path, &seed, &error));
    assert_int_equal(seed.number, 214);
    assert_true(tile_equal(seed.tile, LAWN));

    os_path_join(path, desk->folder, "maps");
    assert_true(os_write_file(path, text_bytes("in the way"), &error));
    desk_tap(desk, SDL_SCANCODE_M);
    desk_tap(desk, SDL_SCANCODE_F3);
    desk_frames(desk, 1);
    assert_contains(desk_toast(desk), "The map was not saved");
    desk_close(desk);
}

/* Leaves the very last step, which lights the third beacon, to the play screen. */
static void step_until_third_beacon(void *context, Command command) {
    Desk *desk = context;
    const Sim *sim = desk->app->sim;
    bool last_walk = beacons_of(sim)->leg == EXPEDITION_BEACONS - 1 &&
                     command.kind == COMMAND_WAIT && sim->player.walk.use &&
                     sim->player.walk.count == 0;
    if (last_walk) {
        desk_frames(desk, 1);
    } else {
        app_step(desk->app, command);
    }
}

TEST(the_summary_waits_for_the_beacons_words_and_reopens_from_the_journal) {
    Desk *desk = desk_open("214");
    const Sim *sim = desk->app->sim;
    Error error;
    assert_int_equal(summary_best_time(desk->app), 0);
    assert_true(solve_expedition(sim, step_until_third_beacon, desk, &error));
    desk->rate = SLOW_RATE;
    desk_frames(desk, 6 * desk->rate);
    int presses = 0;
    for (; presses < 8 && strcmp(desk_screen(desk), "play") == 0; presses++) {
        desk_tap(desk, SDL_SCANCODE_ESCAPE);
        desk_frames(desk, desk->rate / 2);
    }
    assert_in_range(presses, 2, 5); /* its history, any cards, and the next clue */
    assert_screen(desk, "summary");
    assert_int_equal(summary_best_time(desk->app), beacons_of(sim)->expedition_ticks);
    desk_frames(desk, desk->rate);
    desk_tap(desk, SDL_SCANCODE_RETURN);
    desk_tap(desk, SDL_SCANCODE_J);
    desk_click_widget(desk, -1);
    assert_screen(desk, "summary");
    desk_close(desk);
}

TEST(the_use_key_steps_through_the_speeds_of_a_recording) {
    Desk *desk = desk_open(NULL);
    char path[PATH_BYTES];
    Error error;
    os_path_join(path, desk->folder, "idle.txt");
    assert_true(os_write_file(path, text_bytes("seed 214\nwait 5000\n"), &error));
    desk_drop(desk, path);
    desk_frames(desk, 2);
    const int64_t speeds[] = {1, 4, 16, 64, 1};
    for (size_t i = 0; i < COUNT_OF(speeds); i++) {
        int64_t before = desk->app->sim->tick;
        desk_frames(desk, 5);
        assert_int_equal(desk->app->sim->tick - before, 5 * speeds[i]);
        desk_tap(desk, SDL_SCANCODE_E);
    }
    desk_close(desk);
}

static TipId tip_after(Tips *tips, const Sim *sim, int seconds) {
    for (int tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
        tips_tick(tips, sim);
    }
    return tips->showing;
}

TEST(each_tip_goes_once_it_is_done_and_is_not_taught_again) {
    Sim *sim = stage_world(214);
    int seen = 0;
    Tips tips = {.seen = &seen};
    assert_int_equal(tip_after(&tips, sim, 2), TIP_MOVE);
    sim->journal.steps = 10;
    assert_int_equal(tip_after(&tips, sim, 2), TIP_SIGNPOST);
    id_set_add(&sim->journal.verbs, VERB_READ);
    assert_int_equal(tip_after(&tips, sim, 2), TIP_CHOP);
    id_set_add(&sim->journal.verbs, VERB_CHOP);
    assert_int_equal(tip_after(&tips, sim, 20), TIP_NONE);
    assert_int_equal(tip_after(&(Tips){.seen = &seen}, sim, 2), TIP_NONE);
    sim->explored = 4;
    assert_int_equal(tip_after(&tips, sim, 1), TIP_RUN);
    tips_hear_action(&tips, ACTION_MAP);
    sim->player.running = true;
    assert_int_equal(tip_after(&tips, sim, 12), TIP_NONE);
    assert_int_equal(tip_after(&(Tips){.seen = &seen}, sim, 1), TIP_NONE);
    assert_int_equal(tip_after(&(Tips){.seen = &(int){0}}, sim, 1), TIP_MAP);
    sim_destroy(sim);

    /* A wander world that is opened again is offered the story, once. */
    sim = stage_world(214);
    beacons_of(sim)->lit = EXPEDITION_BEACONS;
    tips = (Tips){.seen = &seen, .offers_story = true};
    assert_int_equal(tip_after(&tips, sim, 1), TIP_STORY);
    assert_int_equal(tip_after(&tips, sim, 20), TIP_NONE);
    sim_destroy(sim);

    /* Another world does not teach walking again, and no cave is told to chop a tree. */
    sim = stage_world(215);
    tips = (Tips){.seen = &seen};
    assert_int_equal(tip_after(&tips, sim, 2), TIP_SIGNPOST);
    id_set_add(&sim->journal.verbs, VERB_READ);
    assert_int_equal(tip_after(&tips, sim, 2), TIP_CHOP);
    sim->player.level = (Level){LEVEL_CAVE, 1, {0, 0}};
    assert_int_equal(tip_after(&tips, sim, 1), TIP_NONE);
    sim_destroy(sim);
}

TEST(the_journal_has_a_page_for_everything_and_hides_the_unfound) {
    Journal all;
    memset(&all, 0xff, sizeof all);
    for (CollectionId id = 0; id < COLLECTION_COUNT; id++) {
        assert_int_equal(collection_found(id, &(Journal){0}), 0);
        assert_int_equal(collection_found(id, &all), COLLECTIONS[id].size);
        for (int i = 0; i < COLLECTIONS[id].size; i++) {
            Entry found = COLLECTIONS[id].entry(&all, i);
            Entry unfound = COLLECTIONS[id].entry(&(Journal){0}, i);
            assert_true(found.large.sprite != SPRITE_NONE && found.about[0]);
            assert_string_not_equal(found.name.text, unfound.name.text);
            assert_string_not_equal(found.about, unfound.about);
        }
    }
}

TEST(tips_that_were_seen_outlast_the_run) {
    Desk *desk = desk_open("214");
    desk_tap(desk, SDL_SCANCODE_M);
    desk_reopen(desk, "215");
    assert_int_equal(desk->app->settings.tips_seen, 1 << TIP_MAP);
    desk_close(desk);
}

TEST(the_stick_pans_the_map_as_far_as_it_is_pushed_and_the_triggers_zoom) {
    const SDL_GameControllerAxis out = SDL_CONTROLLER_AXIS_TRIGGERLEFT;
    int64_t full = tiles_panned(out, 0, INT16_MAX);
    assert_true(full > 30);
    assert_in_range(-tiles_panned(out, 0, -21000), full / 2 - 3, full / 2 + 3);
    assert_in_range(tiles_panned(out, INT16_MAX, INT16_MAX), 2 * full - 3, 2 * full + 3);
    assert_in_range(tiles_panned(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, INT16_MAX, INT16_MAX),
                    full / 2 - 3, full / 2 + 3);
}

TEST(the_button_that_confirms_still_does_when_it_also_opens_the_map) {
    Desk *desk = desk_open("214");
    bindings_set_button(&desk->app->settings.bindings, ACTION_MAP, SDL_CONTROLLER_BUTTON_A);
    push_button(desk, SDL_CONTROLLER_BUTTON_A, 0);
    push_button(desk, SDL_CONTROLLER_BUTTON_A, 0);
    assert_screen(desk, "map spot");
    desk_close(desk);
}

TEST(travel_from_the_pause_screen_asks_first) {
    Desk *desk = open_in_a_clearing();
    desk_tap(desk, SDL_SCANCODE_ESCAPE);
    desk_click_widget(desk, 2);
    desk_tap(desk, SDL_SCANCODE_ESCAPE);
    assert_false(is_at_camp(desk->app->sim));
    desk_click_widget(desk, 2);
    desk_tap(desk, SDL_SCANCODE_RETURN);
    assert_screen(desk, "play");
    assert_true(is_at_camp(desk->app->sim));
    desk_close(desk);
}

TEST(the_hud_thins_over_the_player_and_comes_back) {
    Desk *desk = open_in_a_clearing();
    uint8_t solid[3];
    uint8_t now[3];
    const SDL_Rect compass_rim = {603, 7, 1, 1};
    canvas_read(desk->app->canvas, compass_rim, solid);
    for (int under = 1; under >= 0; under--) {
        TileArea room = rooms_area(tile_room(LAWN), 0);
        stage_put_player(desk->app->sim,
                         under ? (TilePoint){room.x + room.width - 1, room.y} : LAWN);
        Position *position = &desk->app->sim->player.position;
        *position =
            position_moved(*position, TILE_PIXELS / 2 * SUBPIXELS, -TILE_PIXELS / 2 * SUBPIXELS);
        desk_frames(desk, SLOW_RATE / 2);
        canvas_read(desk->app->canvas, compass_rim, now);
        assert_int_equal(memcmp(solid, now, sizeof now) != 0, under);
    }
    desk_close(desk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mouse_alone_builds_writes_and_eats),
        cmocka_unit_test(clicks_pass_through_the_hud_except_on_its_buttons),
        cmocka_unit_test(a_mouse_alone_adds_points_at_renames_and_removes_a_pin),
        cmocka_unit_test(a_pad_alone_pans_pins_and_travels),
        cmocka_unit_test(travel_works_from_underground),
        cmocka_unit_test(a_postcard_never_replaces_a_file_and_leads_back_to_its_tile),
        cmocka_unit_test(the_summary_waits_for_the_beacons_words_and_reopens_from_the_journal),
        cmocka_unit_test(the_use_key_steps_through_the_speeds_of_a_recording),
        cmocka_unit_test(each_tip_goes_once_it_is_done_and_is_not_taught_again),
        cmocka_unit_test(the_journal_has_a_page_for_everything_and_hides_the_unfound),
        cmocka_unit_test(tips_that_were_seen_outlast_the_run),
        cmocka_unit_test(the_stick_pans_the_map_as_far_as_it_is_pushed_and_the_triggers_zoom),
        cmocka_unit_test(the_button_that_confirms_still_does_when_it_also_opens_the_map),
        cmocka_unit_test(travel_from_the_pause_screen_asks_first),
        cmocka_unit_test(the_hud_thins_over_the_player_and_comes_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
