/* Writing boards and moves in tests of puzzles. Each fails the test if its text is wrong. */
#pragma once

#include "puzzles/attempt.h"

Board board_of(PuzzleKind kind, const char *text);
/* Every one of the moves must be allowed. */
Board board_after(Board board, const char *moves);
void attempt_play(Attempt *attempt, const char *moves);

void assert_board(const Board *board, const char *text);
/* That the solver's answer, played through the rules, wins with its last move. */
void assert_solved(const Board *board);
