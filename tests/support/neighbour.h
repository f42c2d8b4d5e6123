/* Someone to talk to. */
#pragma once

#include "sim/features/people/people.h"

/* Whoever lives in the hut nearest the player. */
Who neighbour_nearest(const Sim *sim);
