/* Companions through the whole game's own controls. */
#include "support/desk.h"
#include "support/stage.h"
#include "support/suitor.h"
#include "support/test.h"

#include <string.h>

static Desk *on_a_lawn(void) {
    Desk *desk = desk_open("214");
    Sim *sim = desk->app->sim;
    app_step(desk->app, (Command){.kind = COMMAND_STORY});
    stage_clear(sim, tile_surroundings(sim_tile(sim), 8, 6));
    stage_put_player(sim, sim_tile(sim));
    return desk;
}

static void click_tile(Desk *desk, TilePoint tile) {
    desk_click(desk, scene_canvas_point(desk->app->scene, tile_middle(tile)));
}

TEST(a_turtle_is_fed_with_a_click_and_then_named) {
    Desk *desk = on_a_lawn();
    Sim *sim = desk->app->sim;
    sim->player.items[ITEM_MELON] = 1;
    suitor_release(sim, COMPANION_TURTLE, tile_offset(sim_tile(sim), 2, 0));
    desk_frames(desk, 2);
    click_tile(desk, tile_offset(sim_tile(sim), 2, 0));
    desk->rate = 10;
    for (int i = 0; i < 400 && strcmp(desk_screen(desk), "play") == 0; i++) {
        desk_frames(desk, 1);
    }
    assert_screen(desk, "prompt");
    desk_answer_prompt(desk, "Old Tom");
    assert_screen(desk, "play");
    assert_string_equal(companions_of(sim)->kept[COMPANION_TURTLE].name, "Old Tom");
    desk_close(desk);
}

TEST(the_deer_is_mounted_and_left_with_the_use_key) {
    Desk *desk = on_a_lawn();
    Sim *sim = desk->app->sim;
    suitor_grant(sim, COMPANION_DEER);
    desk_tap(desk, SDL_SCANCODE_E);
    desk_frames(desk, 2);
    assert_int_equal(companions_mount(sim), COMPANION_DEER);
    desk_tap(desk, SDL_SCANCODE_E);
    desk_frames(desk, 2);
    assert_true(companions_afoot(sim));
    desk_close(desk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_turtle_is_fed_with_a_click_and_then_named),
        cmocka_unit_test(the_deer_is_mounted_and_left_with_the_use_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
