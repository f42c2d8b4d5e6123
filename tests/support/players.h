/* Players of puzzles who do not think, to show that a grade needs thought. */
#pragma once

#include "base/random.h"
#include "puzzles/attempt.h"

/* Makes any one allowed move. False if there is none. */
bool player_stumbles(Attempt *attempt, Random *random);

/* Makes 200 such moves, or five times as many as the solver if that is more, and resets whenever
 * it is stuck. */
bool random_player_wins(const Board *board, Random *random);

/* Always does the one deed that looks best, but never one that is plainly stuck or leads to a
 * position it has seen. It likes stones near plates, the goal near, crystals lit, and tiles with
 * few ways on. It has one try, of twice as many deeds as the solver makes moves. */
bool greedy_player_wins(const Board *board, Random *random);

/* Zero for a board that its solver does not solve. */
Difficulty puzzle_measure(const Board *board);
