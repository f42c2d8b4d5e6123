/* Which sketch the player has out, to hold against the land and the map. */
#pragma once

#include "sim/features/sketches/sketches.h"

/* That of the errand being followed; else the newest of those whose range the player is in; else
 * one that the next tower waits on, when there is nothing else to do for it. False in wander. */
bool held_sketch(const Sim *sim, Sketch *sketch);
