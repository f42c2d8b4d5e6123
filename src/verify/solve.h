/* A bot that follows the clues to the third beacon. It reads the simulation as a player reads the
 * screen, and changes it only through the commands that it hands to the caller. */
#pragma once

#include "sim/sim.h"

/* Must pass the command to sim_step, and may record it. */
typedef void SolverStep(void *context, Command command);

bool solve_expedition(const Sim *sim, SolverStep *step, void *context, Error *error);
