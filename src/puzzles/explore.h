/* A breadth-first search that plays the rules themselves, so it solves any mixture of them. It is
 * for boards that are won on a goal and have few positions. Besides the player, a position holds a
 * few stones, and switches: cells with only two forms, which are thin ice, plain tiles and pivots.
 *
 * The last four calls are ready to be the members of a PuzzleType. */
#pragma once

#include "puzzles/positions.h"
#include "puzzles/puzzle.h"

enum { EXPLORE_POSITIONS_MAX = 5000, EXPLORE_STONES_MAX = 3, EXPLORE_SWITCHES_MAX = 32 };

/* Each fills the table from the board, and gives the nearest win, or NULL. The first stops there,
 * and the second goes on to list all that a player could reach. */
const Reached *explore_to_win(const Board *board, Positions *positions);
const Reached *explore_all(const Board *board, Positions *positions);

Square explored_player(const Reached *position);
/* NO_SQUARE past the last stone. */
Square explored_stone(const Reached *position, int32_t stone);
/* How many switches are not as they began. */
int32_t explored_switches(const Reached *position);

bool explore_check(const Board *board, Error *error);
SolveResult explore_solve(const Board *board, Moves *solution);
/* Stuck is shut in among a handful of positions. */
PuzzleStatus explore_status(const Board *board);
/* The fewest moves, and how many positions the search meets before it wins. */
Difficulty explore_measure(const Board *board);
