/* The kinds, each defined in the folder of its name. Callers go through puzzle.h. */
#pragma once

#include "puzzles/puzzle.h"

extern const PuzzleType STONES_PUZZLE;
extern const PuzzleType ICE_PUZZLE;
extern const PuzzleType MIRRORS_PUZZLE;
extern const PuzzleType FLOOR_PUZZLE;
extern const PuzzleType JOINED_PUZZLE;
