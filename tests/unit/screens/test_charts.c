/* The chart, through the whole game. WANDERSEED_SEEDS sets how many are proofread. */
#include "support/looks.h"
#include "support/proof.h"
#include "support/stage.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#include "screens/journal/story_page.h"
#include "sim/features/charts/charts.h"
#include "sim/features/threads/threads.h"

enum { DIG_BUTTON = -3, RUB_BUTTON = -2, HINT_BUTTON = -1, FIRST_SQUARE = 1 /* widgets */ };

static void give(Desk *desk, uint64_t seed) {
    Random dice = random_seeded(seed, 1);
    assert_true(charts_give(desk->app->sim, desk->app->sim->home, &dice));
}

static void go_to_goal(Desk *desk) {
    stage_put_player(desk->app->sim, charts_goal(desk->app->sim).tile);
    desk_frames(desk, 2);
}

/* The last one opens the page. */
static void read_notes(Desk *desk) {
    while (!chart_is_ready(charts_current(desk->app->sim))) {
        assert_screen(desk, "play");
        go_to_goal(desk);
    }
    for (int frames = 0; frames < TICKS_PER_SECOND && strcmp(desk_screen(desk), "play") == 0;
         frames++) {
        desk_frames(desk, 1);
    }
    assert_screen(desk, "journal");
    desk_frames(desk, 1);
}

static Desk *open_with_chart(void) {
    Desk *desk = desk_open("1");
    stage_stock(desk->app->sim);
    give(desk, 1);
    read_notes(desk);
    return desk;
}

static int widget_of(const Chart *chart, ChartSquare square) {
    return FIRST_SQUARE + square_row(square) * chart->puzzle.grid.side + square_column(square);
}

static void press_button(Desk *desk, SDL_GameControllerButton button) {
    desk_send(desk, (SDL_Event){.cbutton = {SDL_CONTROLLERBUTTONDOWN, .button = (Uint8)button}});
    desk_send(desk, (SDL_Event){.cbutton = {SDL_CONTROLLERBUTTONUP, .button = (Uint8)button}});
}

TEST(keys_cross_out_in_strokes_and_a_square_goes_round_its_three_marks) {
    Desk *desk = open_with_chart();
    const Chart *chart = charts_current(desk->app->sim);
    desk_key(desk, SDL_SCANCODE_RETURN, true);
    desk_tap(desk, SDL_SCANCODE_RIGHT);
    desk_tap(desk, SDL_SCANCODE_RIGHT);
    desk_frames(desk, 1);
    desk_key(desk, SDL_SCANCODE_RETURN, false);
    desk_tap(desk, SDL_SCANCODE_RIGHT);
    assert_int_equal(chart->pencilled, bit_at(0) | bit_at(1) | bit_at(2));
    desk_tap(desk, SDL_SCANCODE_LEFT);
    desk_tap(desk, SDL_SCANCODE_E);
    assert_int_equal(chart->chosen, 2);
    desk_tap(desk, SDL_SCANCODE_E);
    assert_int_equal(chart->chosen, CHART_NO_SQUARE);
    assert_int_equal(chart->pencilled, bit_at(0) | bit_at(1));
    desk_close(desk);
}

TEST(a_pad_marks_a_square_and_takes_the_next_clue_in_hand) {
    Desk *desk = open_with_chart();
    const Chart *chart = charts_current(desk->app->sim);
    press_button(desk, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    press_button(desk, SDL_CONTROLLER_BUTTON_A);
    assert_int_equal(chart->pencilled, bit_at(chart_square_at(0, 1)));
    SDL_Rect first = desk_widget(desk, DIG_BUTTON - chart->puzzle.count);
    uint64_t before = looks_hash(desk->app->canvas, first);
    press_button(desk, SDL_CONTROLLER_BUTTON_X);
    assert_int_not_equal(looks_hash(desk->app->canvas, first), before);
    press_button(desk, SDL_CONTROLLER_BUTTON_B);
    assert_screen(desk, "play");
    desk_close(desk);
}

TEST(a_mouse_crosses_out_all_but_one_and_goes_to_dig_there) {
    Desk *desk = open_with_chart();
    const Chart *chart = charts_current(desk->app->sim);
    ChartSquare answer = chart->puzzle.answer;
    desk_click_widget(desk, widget_of(chart, answer));
    desk_click_widget(desk, RUB_BUTTON);
    assert_int_equal(chart->pencilled, 0);
    desk_click_widget(desk, HINT_BUTTON);
    assert_int_equal(chart_count_notes(chart, NOTE_INKED), 1);
    desk_click_widget(desk, DIG_BUTTON);
    assert_screen(desk, "journal");
    EACH_SQUARE(square, chart_left_by(chart, NOTE_INKED) & ~bit_at(answer)) {
        desk_click_widget(desk, widget_of(chart, square));
    }
    assert_true(desk_says(desk, "One square is left"));
    desk_click_widget(desk, DIG_BUTTON);
    assert_screen(desk, "play");

    TilePoint spot = chart_spot(chart, answer);
    stage_clear(desk->app->sim, tile_surroundings(spot, 3, 3));
    stage_put_player(desk->app->sim, tile_offset(spot, 2, 0));
    desk_frames(desk, 40);
    desk_click(desk, scene_canvas_point(desk->app->scene, tile_middle(spot)));
    desk_frames(desk, 40);
    assert_int_equal(charts_count_finished(desk->app->sim), 1);
    desk_close(desk);
}

TEST(the_page_turns_the_pointer_to_a_note_and_then_to_a_square) {
    Desk *desk = desk_open("1");
    Sim *sim = desk->app->sim;
    stage_stock(sim);
    assert_non_null(threads_open(sim, (Request){ERRAND_CHART, .giver = who_keeper(KEEPER_WREN)}));
    const Chart *chart = charts_current(sim);
    sim_step(sim, (Command){COMMAND_FOLLOW, .number = 0});
    stack_apply(desk->app, SCREEN_PUSH(journal_screen_at(desk->app, &CHART_PAGE)));
    desk_frames(desk, 1);
    desk_tap(desk, SDL_SCANCODE_RETURN);
    assert_true(tile_equal(sim_goal(sim).tile, charts_goal(sim).tile));
    read_notes(desk);
    sim_step(sim, (Command){COMMAND_FOLLOW, .number = 0});
    SDL_Rect square = desk_widget(desk, widget_of(chart, 1));
    int scale = window_largest_scale(desk->app->window);
    SDL_Point middle = {(square.x + square.w / 2) * scale, (square.y + square.h / 2) * scale};
    desk_mouse(desk, middle, SDL_BUTTON_RIGHT, true);
    assert_true(tile_equal(sim_goal(sim).tile, chart_spot(chart, 1)));
    desk_close(desk);
}

TEST(keys_choose_a_square_before_any_note_is_read) {
    Desk *desk = desk_open("1");
    stage_stock(desk->app->sim);
    give(desk, 1);
    stack_apply(desk->app, SCREEN_PUSH(journal_screen_at(desk->app, &CHART_PAGE)));
    desk_frames(desk, 1);
    const Chart *chart = charts_current(desk->app->sim);
    desk_click_widget(desk, widget_of(chart, 2));
    desk_tap(desk, SDL_SCANCODE_RETURN);
    assert_int_equal(chart->chosen, 2);
    assert_true(desk_says(desk, "A gamble"));
    desk_close(desk);
}

TEST(the_page_outlasts_a_chart_that_is_given_up) {
    Desk *desk = open_with_chart();
    charts_discard(desk->app->sim);
    assert_true(desk_says(desk, "put the chart away"));
    desk_close(desk);
}

static void proofread(Desk *desk, Proof *proof) {
    for (int clue = 0; clue < CHART_CLUES_MAX; clue++) {
        proof_turn_page(proof);
        desk_key(desk, SDL_SCANCODE_F2, true);
        proof_turn_page(proof);
        desk_key(desk, SDL_SCANCODE_F2, false);
    }
}

/* Each is read unbegun, after a miss and with every hint, and finished so that the next is harder.
 */
TEST(every_level_is_legible_at_the_largest_text_size) {
    const char *asked = getenv("WANDERSEED_SEEDS");
    uint64_t charts = asked ? strtoull(asked, NULL, 10) : CHART_LEVELS + 1;
    Desk *desk = desk_open("1");
    Sim *sim = desk->app->sim;
    Proof proof = {.place = "chart"};
    stage_stock(sim);
    desk->app->settings.reduced_motion = true;
    desk->app->settings.text_size = TEXT_LARGEST;
    for (uint64_t seed = 0; seed < charts; seed++) {
        give(desk, seed);
        const Chart *chart = charts_current(sim);
        stack_apply(desk->app, SCREEN_PUSH(journal_screen_at(desk->app, &CHART_PAGE)));
        proof_watch(&proof, desk->app->canvas);
        assert_true(proof_shows(&proof, desk, "Something is buried"));
        while (!chart_is_ready(chart)) {
            stage_put_player(sim, charts_goal(sim).tile);
            stage_wait(sim, 1);
        }
        proofread(desk, &proof);
        SDL_Rect last_clue = desk_widget(desk, DIG_BUTTON - 1);
        assert_true(last_clue.y + last_clue.h + 2 * TEXT_HEIGHT <= desk_widget(desk, DIG_BUTTON).y);
        ChartSquare wrong = chart->puzzle.answer == 0;
        sim_step(sim, (Command){COMMAND_SEARCH, .tile = chart_spot(chart, wrong)});
        assert_true(proof_shows(&proof, desk, "that you chose"));
        stage_put_player(sim, chart_spot(chart, wrong));
        stage_wait(sim, 1);
        assert_true(proof_shows(&proof, desk, "broke a clue"));
        stage_put_player(sim, charts_goal(sim).tile);
        stage_wait(sim, 1);
        while (chart_count_notes(chart, NOTE_READ) > 0) {
            sim_step(sim, (Command){.kind = COMMAND_DEDUCE});
        }
        assert_true(proof_shows(&proof, desk, "One square is left"));
        canvas_watch(desk->app->canvas, NULL);
        desk_click_widget(desk, DIG_BUTTON);
        go_to_goal(desk);
        assert_false(charts_is_open(sim));
    }
    proof_close_desk(&proof, desk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_cross_out_in_strokes_and_a_square_goes_round_its_three_marks),
        cmocka_unit_test(a_pad_marks_a_square_and_takes_the_next_clue_in_hand),
        cmocka_unit_test(a_mouse_crosses_out_all_but_one_and_goes_to_dig_there),
        cmocka_unit_test(the_page_turns_the_pointer_to_a_note_and_then_to_a_square),
        cmocka_unit_test(keys_choose_a_square_before_any_note_is_read),
        cmocka_unit_test(the_page_outlasts_a_chart_that_is_given_up),
        cmocka_unit_test(every_level_is_legible_at_the_largest_text_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
