#include "puzzles/attempt.h"

#include <string.h>

#include "puzzles/rules.h"

void attempt_begin(Attempt *attempt, const Board *board) {
    attempt->start = *board;
    attempt_reset(attempt);
}

void attempt_reset(Attempt *attempt) {
    attempt->earliest = attempt->start;
    attempt->now = attempt->start;
    attempt->count = 0;
}

Board attempt_board_after(const Attempt *attempt, int32_t count) {
    Board board = attempt->earliest;
    for (int32_t i = 0; i < MIN(count, attempt->count); i++) {
        puzzle_move(&board, attempt->moves[i]);
    }
    return board;
}

static void fold_older_half(Attempt *attempt) {
    enum { HALF = ATTEMPT_MOVES_MAX / 2 };
    attempt->earliest = attempt_board_after(attempt, HALF);
    memcpy(attempt->moves, attempt->moves + HALF, HALF);
    attempt->count = HALF;
}

bool attempt_move(Attempt *attempt, Move move) {
    if (rules_won(&attempt->now) || !puzzle_move(&attempt->now, move)) {
        return false;
    }
    if (attempt->count == ATTEMPT_MOVES_MAX) {
        fold_older_half(attempt);
    }
    attempt->moves[attempt->count++] = (uint8_t)move;
    return true;
}

bool attempt_undo(Attempt *attempt, int32_t count) {
    if (attempt->count == 0 || count <= 0) {
        return false;
    }
    attempt->count -= MIN(count, attempt->count);
    attempt->now = attempt_board_after(attempt, attempt->count);
    return true;
}
