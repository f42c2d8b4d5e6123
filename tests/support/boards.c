#include "support/boards.h"

#include "puzzles/notation.h"
#include "support/test.h"

Board board_of(PuzzleKind kind, const char *text) {
    Board board;
    Error error;
    if (!board_parse(kind, text, &board, &error)) {
        fail_msg("%s\n%s", error.message, text);
    }
    return board;
}

static void make_moves(Attempt *attempt, const Moves *moves) {
    for (int32_t i = 0; i < moves->count; i++) {
        assert_true(attempt_move(attempt, moves->list[i]));
    }
}

void attempt_play(Attempt *attempt, const char *moves) {
    Moves parsed;
    Error error;
    assert_true(moves_parse(moves, &parsed, &error));
    make_moves(attempt, &parsed);
}

Board board_after(Board board, const char *moves) {
    Attempt attempt;
    attempt_begin(&attempt, &board);
    attempt_play(&attempt, moves);
    return attempt.now;
}

void assert_board(const Board *board, const char *text) {
    char written[BOARD_TEXT_BYTES];
    board_write(board, written);
    assert_string_equal(written, text);
}

void assert_solved(const Board *board) {
    Moves solution;
    assert_int_equal(puzzle_solve(board, &solution), SOLVE_FOUND);
    Attempt attempt;
    attempt_begin(&attempt, board);
    make_moves(&attempt, &solution);
    assert_int_equal(puzzle_status(&attempt.now), PUZZLE_WON);
}
