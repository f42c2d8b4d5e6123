/* The targets for puzzles. See targets.h. */
#pragma once

#include "fuzz/targets.h"

/* A byte for the kind, then the board in the letters of puzzles/notation.h. */
bool run_board(Bytes input);
void start_board(Buffer *input);
void each_board(InputVisitor *visit, void *context);

/* A board and its moves, as a vault's row holds them. */
bool run_attempt(Bytes input);
void start_attempt(Buffer *input);
void each_attempt(InputVisitor *visit, void *context);
