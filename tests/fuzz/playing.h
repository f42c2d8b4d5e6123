/* What must be safe in any world that the game has agreed to load. */
#pragma once

#include "sim/sim.h"

/* It must load again once it is saved. */
void require_loads_again(Sim *sim);

/* Gives commands, which its digest chooses, and puts into words all that the screens would. */
void play_on(Sim *sim);
