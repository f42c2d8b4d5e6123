/* Worlds of the story for the fuzzer to start from. They are played afresh, so they never fall
 * behind the rules. */
#pragma once

#include "fuzz/targets.h"
#include "sim/sim.h"

/* A new one with a house, a garden, a companion and a sketch. The caller's to destroy. */
Sim *story_furnished(void);

/* The rows of that world as it is played at leisure, and of the solver's whole story, at the first
 * of each kind of moment. */
void story_each_moment(InputVisitor *visit, void *context);
