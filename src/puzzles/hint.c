#include "puzzles/hint.h"

static PuzzleHint advise_going_back(const Attempt *attempt) {
    /* Whatever follows a lost position is lost too, so the first can be found by halving. */
    Moves solution;
    int32_t winnable = -1;
    int32_t lost = attempt->count;
    while (lost - winnable > 1) {
        int32_t middle = (winnable + lost) / 2;
        Board board = attempt_board_after(attempt, middle);
        SolveResult result = puzzle_solve(&board, &solution);
        if (result == SOLVE_TOO_HARD) {
            return (PuzzleHint){.advice = ADVICE_NONE};
        }
        *(result == SOLVE_FOUND ? &winnable : &lost) = middle;
    }
    if (winnable >= 0) {
        return (PuzzleHint){.advice = ADVICE_UNDO, .undos = attempt->count - winnable};
    }
    bool start_wins = puzzle_solve(&attempt->start, &solution) == SOLVE_FOUND;
    return (PuzzleHint){.advice = start_wins ? ADVICE_RESET : ADVICE_NONE};
}

PuzzleHint puzzle_hint(const Attempt *attempt) {
    Moves solution;
    if (puzzle_solve(&attempt->now, &solution) == SOLVE_IMPOSSIBLE) {
        return advise_going_back(attempt);
    }
    if (solution.count == 0) {
        return (PuzzleHint){.advice = ADVICE_NONE};
    }
    return (PuzzleHint){.advice = ADVICE_MOVE, .move = solution.list[0]};
}
