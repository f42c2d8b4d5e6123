#include "support/boards.h"

#include <ctype.h>
#include <string.h>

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

void attempt_play(Attempt *attempt, const char *moves) {
    static const char LETTERS[] = "urdlx";
    for (; *moves; moves++) {
        const char *letter = strchr(LETTERS, tolower((unsigned char)*moves));
        assert_non_null(letter);
        assert_true(attempt_move(attempt, (Move)(letter - LETTERS)));
    }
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
    for (int32_t i = 0; i < solution.count; i++) {
        assert_true(attempt_move(&attempt, solution.list[i]));
    }
    assert_int_equal(puzzle_status(&attempt.now), PUZZLE_WON);
}
