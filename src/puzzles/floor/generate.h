/* Makes floors. It looks for few solutions, and from grade 3 for none that can be had by hugging
 * the walls, which is the habit that solves most such puzzles without thought. */
#pragma once

#include "puzzles/board.h"

bool floor_generate(int32_t grade, uint64_t key, Board *board);
