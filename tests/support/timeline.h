/* What the bot meets on its way through the story, and how long it goes without. */
#pragma once

#include <stdio.h>

#include "content/games.h"
#include "sim/sim.h"

/* Zero but for `sim` to begin, which is a new world. Times are in ticks. */
typedef struct {
    Sim *sim;
    FILE *out; /* for a line at each new thing; may be NULL */
    int64_t last_deed, last_novelty;
    int64_t longest_trip, longest_staleness;
    int64_t idle; /* standing with no path to walk, move to finish or line in the water */
    IdSet errands, lessons;
    uint32_t twists[GAME_COUNT];
} Timeline;

/* A SolverStep. */
void timeline_step(void *timeline, Command command);
