/* Boards and moves as text. A board is a line of letters a row (forms.c has them), with '@' for
 * the player, or '+' on a plate. Two more lines follow where they are needed: "standing X,Y" for a
 * player on a cell that '@' would hide, and "holding N" for mirrors in hand. Moves are u, r, d and
 * l, in capitals when they push a stone, and x for the action. */
#pragma once

#include "puzzles/puzzle.h"

enum { BOARD_TEXT_BYTES = BOARD_SQUARES + 32, MOVES_TEXT_BYTES = MOVES_MAX + 1 };

/* Every line ends in a newline. */
void board_write(const Board *board, char text[BOARD_TEXT_BYTES]);
/* The last newline may be left out. */
bool board_parse(PuzzleKind kind, const char *text, Board *board, Error *error);

/* The board is where the moves start from. */
void moves_write(const Board *board, const Moves *moves, char text[MOVES_TEXT_BYTES]);
