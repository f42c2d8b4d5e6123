/* Makes boards of mirrors. A draft is a solved board, with its crystals strung along its beams. It
 * is changed until no other layout lights them all and each of them is needed for that. */
#pragma once

#include "puzzles/board.h"

bool mirrors_generate(int32_t grade, uint64_t key, Board *board);
