#include "support/test.h"

#include "puzzles/encoding.h"
#include "puzzles/hint.h"
#include "puzzles/lessons.h"
#include "support/boards.h"

static Attempt attempt_at(Lesson lesson, const char *moves) {
    Attempt attempt;
    Board board = lesson_board(lesson);
    attempt_begin(&attempt, &board);
    attempt_play(&attempt, moves);
    return attempt;
}

static void assert_at(const Attempt *attempt, const char *moves) {
    Board expected = board_after(attempt->start, moves);
    assert_true(board_equal(&attempt->now, &expected));
}

TEST(undo_and_reset_go_back) {
    Attempt attempt = attempt_at(LESSON_STONES, "rRRd");
    assert_false(attempt_move(&attempt, MOVE_SOUTH));
    assert_true(attempt_undo(&attempt, 2));
    assert_at(&attempt, "rR");
    assert_true(attempt_undo(&attempt, INT32_MAX));
    assert_at(&attempt, "");
    assert_false(attempt_undo(&attempt, 1));
    attempt_play(&attempt, "rR");
    attempt_reset(&attempt);
    assert_at(&attempt, "");
    assert_int_equal(attempt.count, 0);
}

TEST(a_won_board_takes_no_move_and_needs_no_hint) {
    Attempt attempt = attempt_at(LESSON_STONES, "rRRdrUU");
    assert_false(attempt_move(&attempt, MOVE_SOUTH));
    assert_int_equal(puzzle_hint(&attempt).advice, ADVICE_NONE);
}

TEST(a_hint_says_how_far_to_undo) {
    Attempt attempt = attempt_at(LESSON_FLOOR, "rrrul");
    PuzzleHint hint = puzzle_hint(&attempt);
    assert_int_equal(hint.advice, ADVICE_UNDO);
    assert_int_equal(hint.undos, 3);
    attempt_undo(&attempt, hint.undos);
    hint = puzzle_hint(&attempt);
    assert_int_equal(hint.advice, ADVICE_MOVE);
    assert_int_equal(hint.move, MOVE_NORTH);
}

TEST(an_impossible_board_gets_no_hint) {
    Board board = board_of(PUZZLE_STONES, "######\n"
                                          "#$@ .#\n"
                                          "######\n");
    Attempt attempt;
    attempt_begin(&attempt, &board);
    attempt_play(&attempt, "rl");
    assert_int_equal(puzzle_hint(&attempt).advice, ADVICE_NONE);
}

TEST(a_full_chain_forgets_its_older_half_but_not_its_start) {
    Board board = board_of(PUZZLE_STONES, "#######\n"
                                          "#. $@ #\n"
                                          "#     #\n"
                                          "#######\n");
    Attempt attempt;
    attempt_begin(&attempt, &board);
    attempt_play(&attempt, "dlluRR");
    while (attempt.count < ATTEMPT_MOVES_MAX) {
        attempt_play(&attempt, "lr");
    }
    assert_int_equal(puzzle_hint(&attempt).undos, ATTEMPT_MOVES_MAX - 5);
    attempt_play(&attempt, "l");
    assert_int_equal(attempt.count, ATTEMPT_MOVES_MAX / 2 + 1);
    assert_at(&attempt, "dlluRRl");
    assert_int_equal(puzzle_hint(&attempt).advice, ADVICE_RESET);

    uint8_t bytes[ATTEMPT_BYTES_MAX];
    Attempt loaded;
    Error error;
    assert_true(attempt_decode((Bytes){bytes, attempt_encode(&attempt, bytes)}, &loaded, &error));
    assert_true(attempt_undo(&loaded, ATTEMPT_MOVES_MAX));
    assert_at(&loaded, "dlluRR");
    attempt_reset(&loaded);
    assert_at(&loaded, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(undo_and_reset_go_back),
        cmocka_unit_test(a_won_board_takes_no_move_and_needs_no_hint),
        cmocka_unit_test(a_hint_says_how_far_to_undo),
        cmocka_unit_test(an_impossible_board_gets_no_hint),
        cmocka_unit_test(a_full_chain_forgets_its_older_half_but_not_its_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
