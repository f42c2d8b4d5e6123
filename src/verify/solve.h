/* Playing a world by a player's commands alone, running, and thinking instantly. */
#pragma once

#include "sim/sim.h"

/* Must pass the command to sim_step, and may record it. */
typedef void SolverStep(void *context, Command command);

/* To the third beacon. */
bool solve_expedition(const Sim *sim, SolverStep *step, void *context, Error *error);
/* Begins the story if need be, and does all that it asks for, and nothing else, to its ending. */
bool solve_story(const Sim *sim, SolverStep *step, void *context, Error *error);
