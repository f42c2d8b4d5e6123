/* Finds the cells that a board could do without, for the kinds that explore.h solves. */
#pragma once

#include "puzzles/making/climb.h"
#include "puzzles/positions.h"

/* A letter, and a plainer one to try in its place. */
typedef struct {
    char letter, plainer;
} StandIn;

/* Adds what the last search cost. */
void climb_pay_for_exploring(Climb *climb, const Positions *positions);

/* Counts the stand-ins, cell by cell, that leave the fewest moves as they were. The list ends with
 * a zero letter. */
int32_t count_idle_cells(Climb *climb, const Board *board, Positions *positions,
                         const StandIn *stand_ins);
