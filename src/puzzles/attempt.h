/* One player's go at one board, with the undo chain that every kind shares. The chain is the list
 * of moves made, and an earlier position is found by playing them again.
 *
 * It holds ATTEMPT_MOVES_MAX moves, which is over half an hour of four a second with no undo or
 * reset. No move is refused after that: the older half is folded into `earliest`, so that undo
 * still goes back thousands of moves, and a reset all the way. */
#pragma once

#include "puzzles/puzzle.h"

enum { ATTEMPT_MOVES_MAX = 8192 };

/* A plain value. Read it freely, and change it only by these calls. */
typedef struct {
    Board start;
    Board earliest; /* where the moves begin: the start, unless they have been folded */
    Board now;
    int32_t count;
    uint8_t moves[ATTEMPT_MOVES_MAX];
} Attempt;

void attempt_begin(Attempt *attempt, const Board *board);
/* False if the move is not allowed, as none is once the board is won. */
bool attempt_move(Attempt *attempt, Move move);
/* Takes back that many moves, or all there are. False if there were none. */
bool attempt_undo(Attempt *attempt, int32_t count);
void attempt_reset(Attempt *attempt);

/* The board after the first `count` moves of the chain. */
Board attempt_board_after(const Attempt *attempt, int32_t count);
