#include "support/test.h"

#include "puzzles/beam.h"
#include "puzzles/click.h"
#include "puzzles/happenings.h"
#include "puzzles/lessons.h"
#include "puzzles/notation.h"
#include "support/boards.h"
#include "support/players.h"

static void assert_refused(Board board, Move move) {
    Board before = board;
    assert_false(puzzle_move(&board, move));
    assert_true(board_equal(&board, &before));
}

static PuzzleStatus status_after(Board board, const char *moves) {
    board = board_after(board, moves);
    return puzzle_status(&board);
}

TEST(stones_are_pushed_one_at_a_time_and_never_pulled) {
    Board board = board_of(PUZZLE_STONES, "########\n"
                                          "#@$ $..#\n"
                                          "########\n");
    board = board_after(board, "R");
    assert_refused(board, MOVE_EAST);
    assert_refused(board, MOVE_NORTH);
    assert_refused(board, MOVE_ACT);
    assert_refused(board, (Move)77);
    board = board_after(board, "l");
    assert_board(&board, "########\n"
                         "#@ $$..#\n"
                         "########\n");
}

TEST(stones_are_stuck_along_a_bare_wall_or_in_a_jam) {
    Board board = board_of(PUZZLE_STONES, "#######\n"
                                          "#     #\n"
                                          "# $@$ #\n"
                                          "#.   .#\n"
                                          "#######\n");
    assert_int_equal(status_after(board, "dlU"), PUZZLE_STUCK);
    assert_int_equal(status_after(board, "ulD"), PUZZLE_PLAYING);
    assert_int_equal(status_after(board, "ulDurrrdLulD"), PUZZLE_STUCK);
    assert_int_equal(status_after(board, "ulDrdLuurrDldR"), PUZZLE_WON);
}

TEST(the_detour_counts_pushes_that_look_wrong) {
    Board direct = lesson_board(LESSON_STONES);
    assert_int_equal(puzzle_measure(&direct).length, 4);
    assert_int_equal(puzzle_measure(&direct).cunning, 0);
    /* Stones are alike, so either may take either plate. */
    Board row = board_of(PUZZLE_STONES, "#######\n"
                                        "#  @  #\n"
                                        "# $ *.#\n"
                                        "#######\n");
    assert_int_equal(puzzle_measure(&row).length, 3);
    assert_int_equal(puzzle_measure(&row).cunning, 0);
    /* The stone in the doorway must leave its plate and come back. */
    Board door = board_of(PUZZLE_STONES, "########\n"
                                         "####   #\n"
                                         "#@*  $.#\n"
                                         "##     #\n"
                                         "########\n");
    assert_int_equal(puzzle_measure(&door).length, 3);
    assert_int_equal(puzzle_measure(&door).cunning, 2);
}

TEST(ice_carries_the_player_over_the_goal_and_rough_floor_stops_them) {
    Board board = board_of(PUZZLE_ICE, "#########\n"
                                       "#@- -G--#\n"
                                       "#########\n");
    assert_int_equal(board_after(board, "r").player, square_at(3, 1));
    assert_int_equal(board_after(board, "rr").player, square_at(7, 1));
    assert_int_equal(status_after(board, "rr"), PUZZLE_STUCK);
}

TEST(a_stone_stops_a_slide_and_then_slides_itself) {
    Board board = board_after(lesson_board(LESSON_SLIDING_STONES), "rR");
    assert_board(&board, "#########\n"
                         "#--@--GO#\n"
                         "#########\n");
    assert_int_equal(status_after(board, "r"), PUZZLE_WON);
}

TEST(thin_ice_breaks_behind_the_player) {
    Board board = board_after(lesson_board(LESSON_THIN_ICE), "r");
    assert_board(&board, "#########\n"
                         "#--!G--@#\n"
                         "#########\n");
    assert_int_equal(status_after(board, "l"), PUZZLE_WON);
}

TEST(the_action_sets_down_turns_and_takes_up_a_mirror) {
    Board board = board_after(lesson_board(LESSON_CARRIED_MIRRORS), "rx");
    assert_int_equal(board.held, 1);
    Board placed = board_after(board, "x");
    assert_int_equal(placed.cells[placed.player].way, SLANT_RISING);
    assert_refused(board_after(placed, "l"), MOVE_ACT);
    Board again = board_after(placed, "xx");
    assert_true(board_equal(&again, &board));
    assert_refused(board_after(board, "rd"), MOVE_ACT);
}

TEST(beams_split_and_mix_and_a_crystal_wants_its_own_colour_alone) {
    Board board = board_of(PUZZLE_MIRRORS, "######\n"
                                           "e a c#\n"
                                           "#@   #\n"
                                           "E [ /#\n"
                                           "######\n");
    Beam beam;
    beam_trace(&board, &beam);
    assert_int_equal(beam.leaving[square_at(2, 3)][MOVE_NORTH], BEAM_AMBER);
    assert_int_equal(beam.leaving[square_at(2, 3)][MOVE_EAST], BEAM_AMBER);
    assert_int_equal(beam.leaving[square_at(4, 3)][MOVE_EAST], 0);
    assert_int_equal(beam.light[square_at(2, 1)], BEAM_WHITE);
    assert_false(beam_lights(&beam, &board, square_at(2, 1)));
    assert_true(beam_lights(&beam, &board, square_at(4, 1)));
}

TEST(a_beam_that_runs_in_a_ring_ends) {
    Board board = board_of(PUZZLE_MIRRORS, "######\n"
                                           "#@/ \\#\n"
                                           "E ]a/#\n"
                                           "#a   #\n"
                                           "######\n");
    Beam beam;
    beam_trace(&board, &beam);
    assert_true(beam_lights(&beam, &board, square_at(3, 2)));
    assert_int_equal(beam.count, 10);
}

TEST(tiles_are_crossed_once_and_arrows_one_way) {
    Board board = lesson_board(LESSON_ARROWS);
    assert_refused(board_after(board, "u"), MOVE_SOUTH);
    assert_refused(board_after(board, "ur"), MOVE_EAST);
    assert_int_equal(status_after(board, "u"), PUZZLE_STUCK);
    Board open = board_of(PUZZLE_FLOOR, "#####\n"
                                        "#ooo#\n"
                                        "#@^o#\n"
                                        "#####\n");
    assert_refused(board_after(open, "r"), MOVE_EAST);
    assert_int_equal(status_after(open, "ru"), PUZZLE_PLAYING);
}

TEST(a_crossing_is_crossed_straight_and_both_ways) {
    Board board = board_after(lesson_board(LESSON_CROSSINGS), "rr");
    assert_int_equal(board.player, square_at(4, 3));
    assert_int_equal(board.cells[square_at(3, 3)].light, LIT_EAST_WEST);
    assert_refused(board, MOVE_WEST);
    assert_int_equal(status_after(board, "ruulld"), PUZZLE_PLAYING);
    assert_int_equal(status_after(board, "ruulldd"), PUZZLE_WON);
}

/* The happenings of the last move; the list ends with a happening about NO_SQUARE. */
static void assert_facts(Lesson lesson, const char *moves, Move last, const Happening *expected) {
    Board before = board_after(lesson_board(lesson), moves);
    Board after = before;
    assert_true(puzzle_move(&after, last));
    Happenings happenings = happenings_between(&before, &after);
    assert_memory_equal(happenings.list, expected, (size_t)happenings.count * sizeof(Happening));
    assert_int_equal(expected[happenings.count].from, NO_SQUARE);
}

#define AT(x, y) (BOARD_STRIDE * (y) + (x))
#define HERE(x, y) AT(x, y), AT(x, y)

TEST(moves_report_what_happened) {
    assert_facts(LESSON_STONES, "rRRdrU", MOVE_NORTH,
                 (Happening[]){{HAPPENED_WALKED, AT(5, 3), AT(5, 2)},
                               {HAPPENED_PUSHED, AT(5, 2), AT(5, 1)},
                               {HAPPENED_PLATE_COVERED, HERE(5, 1)},
                               {HAPPENED_WON, HERE(5, 2)},
                               {0}});
    assert_facts(
        LESSON_THIN_ICE, "", MOVE_EAST,
        (Happening[]){{HAPPENED_SLID, AT(1, 1), AT(7, 1)}, {HAPPENED_ICE_BROKE, HERE(3, 1)}, {0}});
    assert_facts(LESSON_CARRIED_MIRRORS, "r", MOVE_ACT,
                 (Happening[]){{HAPPENED_MIRROR_TAKEN_UP, HERE(3, 2)}, {0}});
    assert_facts(LESSON_CARRIED_MIRRORS, "rxr", MOVE_ACT,
                 (Happening[]){{HAPPENED_MIRROR_SET_DOWN, HERE(4, 2)}, {0}});
    assert_facts(LESSON_PIVOTS, "rr", MOVE_ACT,
                 (Happening[]){{HAPPENED_MIRROR_TURNED, HERE(4, 3)},
                               {HAPPENED_CRYSTAL_LIT, HERE(4, 1)},
                               {HAPPENED_WON, HERE(4, 3)},
                               {0}});
    assert_facts(LESSON_CROSSINGS, "r", MOVE_EAST,
                 (Happening[]){{HAPPENED_WALKED, AT(2, 3), AT(4, 3)},
                               {HAPPENED_TILE_LIT, HERE(3, 3)},
                               {HAPPENED_TILE_LIT, HERE(4, 3)},
                               {0}});
}

static void assert_click(Lesson lesson, const char *before, int32_t x, int32_t y,
                         const char *expected) {
    Board board = board_after(lesson_board(lesson), before);
    Moves moves = puzzle_click(&board, x, y);
    char text[MOVES_TEXT_BYTES];
    moves_write(&board, &moves, text);
    assert_string_equal(text, expected);
}

TEST(a_click_walks_pushes_slides_or_turns) {
    assert_click(LESSON_STONES, "", 3, 3, "r");
    assert_click(LESSON_STONES, "r", 3, 3, "R");
    assert_click(LESSON_STONES, "rRR", 5, 4, "dr");
    assert_click(LESSON_STONES, "", 5, 1, "");
    assert_click(LESSON_STONES, "", INT32_MIN, INT32_MAX, "");
    assert_click(LESSON_ICE, "", 6, 2, "r");
    assert_click(LESSON_ICE, "", 2, 2, "");
    assert_click(LESSON_SLIDING_STONES, "", 3, 1, "r");
    assert_click(LESSON_SLIDING_STONES, "r", 7, 1, "R");
    assert_click(LESSON_PIVOTS, "", 4, 3, "rrx");
    assert_click(LESSON_PIVOTS, "", 3, 3, "r");
    assert_click(LESSON_CARRIED_MIRRORS, "rx", 4, 2, "rx");
    assert_click(LESSON_CROSSINGS, "", 5, 3, "rrr");
    assert_click(LESSON_CROSSINGS, "", 3, 3, "rr");
}

TEST(each_lesson_is_short_and_holds_what_it_teaches) {
    for (Lesson lesson = 0; lesson < LESSON_COUNT; lesson++) {
        Board board = lesson_board(lesson);
        Error error;
        assert_true(puzzle_check(&board, &error));
        assert_true(lesson_applies(lesson, &board));
        assert_solved(&board);
        Moves solution;
        puzzle_solve(&board, &solution);
        assert_in_range(solution.count, 2, 12);
        for (Lesson later = lesson + 1; later < LESSON_COUNT; later++) {
            assert_false(lesson_applies(later, &board));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stones_are_pushed_one_at_a_time_and_never_pulled),
        cmocka_unit_test(stones_are_stuck_along_a_bare_wall_or_in_a_jam),
        cmocka_unit_test(the_detour_counts_pushes_that_look_wrong),
        cmocka_unit_test(ice_carries_the_player_over_the_goal_and_rough_floor_stops_them),
        cmocka_unit_test(a_stone_stops_a_slide_and_then_slides_itself),
        cmocka_unit_test(thin_ice_breaks_behind_the_player),
        cmocka_unit_test(the_action_sets_down_turns_and_takes_up_a_mirror),
        cmocka_unit_test(beams_split_and_mix_and_a_crystal_wants_its_own_colour_alone),
        cmocka_unit_test(a_beam_that_runs_in_a_ring_ends),
        cmocka_unit_test(tiles_are_crossed_once_and_arrows_one_way),
        cmocka_unit_test(a_crossing_is_crossed_straight_and_both_ways),
        cmocka_unit_test(moves_report_what_happened),
        cmocka_unit_test(a_click_walks_pushes_slides_or_turns),
        cmocka_unit_test(each_lesson_is_short_and_holds_what_it_teaches),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
