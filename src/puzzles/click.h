/* The mouse: a click on a cell becomes the moves that the keys would have made. */
#pragma once

#include "puzzles/moves.h"

/* A click on
 *   plain ground walks there, and then sets down, turns or takes up a mirror if it can;
 *   a stone pushes it if it is next to the player, and otherwise walks up to it;
 *   anything else slides in the nearest of the four directions, if there is ice that way;
 *   failing that, anything in line goes straight toward it, as far as one slide or push.
 * Every move given is allowed in its turn, and there are none if the click means nothing. Safe for
 * any x and y, which are in tiles from the board's top left. */
Moves puzzle_click(const Board *board, int32_t x, int32_t y);
