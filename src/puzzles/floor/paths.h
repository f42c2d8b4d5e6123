/* The search for paths that light a whole floor. It goes depth first, and drops a path as soon as
 * a careful player would see that it has failed: some tile is cut off, or two could only be last.
 * No later move mends either, so the search from any position is part of that from the start. */
#pragma once

#include "puzzles/moves.h"

enum { FLOOR_TILES_MAX = 64 /* not counting crossings */, PATH_STEPS_MAX = 6000 };

typedef struct {
    bool overflowed; /* it would take more than PATH_STEPS_MAX */
    int32_t steps, solutions;
    int32_t odds;         /* one in so many tries wins, choosing at random among careful moves */
    int32_t hugging_odds; /* the same, but among those onto the tiles with the fewest ways on */
} PathSurvey;

/* Stops at the first path, and adds its moves. */
PathSurvey paths_find(const Board *board, Moves *solution);
PathSurvey paths_survey(const Board *board);

/* Whether a tile, or half of a crossing, can no longer be reached. */
bool paths_cut_off(const Board *board);
