/* The one hint, for every kind. A generator keeps only boards whose every position its solver can
 * settle, so on those a hint is exact, and following hints always wins. */
#pragma once

#include "puzzles/attempt.h"

typedef enum {
    ADVICE_NONE, /* it is won; or it is a stranger's board, and impossible or too hard */
    ADVICE_MOVE,
    ADVICE_UNDO,
    ADVICE_RESET, /* it was lost longer ago than the undo chain reaches */
} Advice;

typedef struct {
    Advice advice;
    Move move;     /* the next on a way that wins */
    int32_t undos; /* back to the latest position that can still be won */
} PuzzleHint;

/* Runs the solver once if the board can still be won, and at most 16 times if not. */
PuzzleHint puzzle_hint(const Attempt *attempt);
