/* What a move does, and what wins. The rules belong to the cells rather than to the kinds: ice is
 * slippery and stones are pushed on whatever board they are found. So a kind is a choice of cells,
 * and a board can join any of them. */
#pragma once

#include "puzzles/board.h"

/* Each returns false, and changes nothing, if the move is not allowed. */

/* The four directions alone: a step, a push or a slide. */
bool rules_step(Board *board, Move move);
/* Those, and the action, which works on the player's own square. It turns a pivot or a splitter.
 * On bare floor it sets down a mirror, then turns it, then takes it up again. */
bool rules_step_or_act(Board *board, Move move);

/* Every plate has a stone, every tile and crystal is lit, and the player rests on any goal. */
bool rules_won(const Board *board);
