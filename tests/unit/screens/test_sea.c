/* The sea and its sketches, through the whole game. */
#include "support/desk.h"
#include "support/stage.h"
#include "support/test.h"

#include "sim/features/sea/sea.h"
#include "sim/features/sketches/sketches.h"

enum { HINT_BUTTON = -2, NEXT_BUTTON = -1 };

static SketchHint hint_of(const Sim *sim, TilePoint tile) {
    Sketch sketch;
    assert_true(sketches_find(sim, tile, &sketch));
    return sketch.hint;
}

static TilePoint give(Sim *sim) {
    TilePoint answer;
    assert_true(
        sketches_give(sim, (SketchRequest){sim_tile(sim), 2, .means = {.axe = true}}, &answer));
    return answer;
}

TEST(the_journal_gives_hints_and_a_click_digs) {
    Desk *desk = desk_open("1");
    Sim *sim = desk->app->sim;
    stage_stock(sim);
    TilePoint older = give(sim);
    TilePoint newer = give(sim);
    /* With no animal seen, theirs is the last page. */
    stage_put_player(sim, sim_tile(sim));
    sim->journal.animals = (IdSet){0};
    desk_tap(desk, SDL_SCANCODE_J);
    assert_screen(desk, "journal");
    desk_tap(desk, SDL_SCANCODE_PAGEUP);
    desk_click_widget(desk, HINT_BUTTON);
    assert_int_equal(hint_of(sim, newer), HINT_BIOME);
    desk_click_widget(desk, NEXT_BUTTON);
    desk_tap(desk, SDL_SCANCODE_LEFT);
    for (int press = 0; press < HINT_LEVELS; press++) {
        desk_tap(desk, SDL_SCANCODE_RETURN);
    }
    assert_int_equal(hint_of(sim, older), HINT_PLACE);
    desk_tap(desk, SDL_SCANCODE_ESCAPE);
    assert_screen(desk, "play");

    stage_clear(sim, tile_surroundings(older, 3, 3));
    stage_put_player(sim, tile_offset(older, 2, 0));
    desk_frames(desk, 40);
    desk_click(desk, scene_canvas_point(desk->app->scene, tile_middle(older)));
    desk_frames(desk, 40);
    assert_int_equal(sketches_count_dug(sim), 1);
    desk_close(desk);
}

TEST(a_held_key_sails_by_day_and_night_in_any_settings) {
    static const SDL_Scancode KEYS[] = {SDL_SCANCODE_W, SDL_SCANCODE_D, SDL_SCANCODE_S,
                                        SDL_SCANCODE_A};
    Desk *desk = desk_open("1");
    Sim *sim = desk->app->sim;
    stage_stock(sim);
    stage_put_player(sim, (TilePoint){290, -405});
    int32_t most_way = 0;
    for (int leg = 0; leg < 4; leg++) {
        stage_set_sky(sim, leg % 2 ? 0 : 12 * 60, leg == 3);
        desk->app->settings.reduced_motion = desk->app->settings.high_contrast = leg == 2;
        desk_key(desk, KEYS[leg], true);
        desk_frames(desk, 50);
        assert_true(sail_is_set(sim));
        most_way = MAX(most_way, sea_of(sim)->sail.way);
        desk_key(desk, KEYS[leg], false);
    }
    assert_true(most_way > WAY_REACHING / 2);
    desk_close(desk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_journal_gives_hints_and_a_click_digs),
        cmocka_unit_test(a_held_key_sails_by_day_and_night_in_any_settings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
