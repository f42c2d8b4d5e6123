/* Makes boards of stones. A draft is a room with plates; the start is chosen among the deepest
 * positions that pulling reaches. */
#pragma once

#include "puzzles/board.h"

bool stones_generate(int32_t grade, uint64_t key, Board *board);
