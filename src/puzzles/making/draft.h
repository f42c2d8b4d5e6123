/* Drawing on a draft: outlines, walls and pieces. Cells are named by their letters in forms.c, and
 * the player's square is never drawn on. */
#pragma once

#include "puzzles/making/climb.h"

/* Begins a draft without a player: a room of `ground` with about that area inside its walls, from
 * square to twice as wide as high, with some of its corners and sides cut away. */
void draft_outline(Climb *climb, Board *draft, PuzzleKind kind, int32_t area, char ground);

/* Any square within the outer wall that has that letter, or NO_SQUARE. */
Square draft_pick(Climb *climb, const Board *draft, char letter);
/* The same for several different letters. */
Square draft_pick_among(Climb *climb, const Board *draft, const char *letters);
/* Makes any one `from` into `to`, and returns its square, or NO_SQUARE. */
Square draft_replace(Climb *climb, Board *draft, char from, char to);
/* Draws a cell, unless the square is NO_SQUARE. */
void draft_set(Board *draft, Square square, Cell cell);
/* Swaps a square with any one of `ground`, or often with a neighbour that is. */
void draft_shift(Climb *climb, Board *draft, Square square, char ground);

/* Each keeps the walls symmetric if they are, and does nothing that would cut the room in two. */
void draft_add_wall(Climb *climb, Board *draft, char ground);
void draft_remove_wall(Climb *climb, Board *draft, char ground);
/* Adds one, removes one, or does both. */
void draft_change_walls(Climb *climb, Board *draft, char ground);

/* Sets one in the wall behind a square, to shine through it; or does nothing for NO_SQUARE. */
void draft_add_lamp(Board *draft, Square square, Move heading, uint8_t colour);

int32_t draft_open_sides(const Board *draft, Square square);
/* Drops outer rows and columns until the wall is one tile thick at its thinnest. */
void draft_trim(Board *draft);
