/* The search for layouts of mirrors. It follows the beams from the lamps, and decides each square
 * only when light first falls on it, so mirrors that no beam would meet are never tried. What it
 * finds does not depend on where the mirrors are now. */
#pragma once

#include "puzzles/board.h"

enum { CRYSTALS_MAX = 12, LAYOUT_STEPS_MAX = 120000 };

/* The mirrors, pivots and splitters that the beams meet, in the order in which they do. */
typedef struct {
    int32_t count;
    struct {
        uint8_t square, slant;
    } settings[BOARD_SQUARES];
} Layout;

typedef struct {
    bool overflowed; /* it would take more than LAYOUT_STEPS_MAX */
    int32_t steps, layouts, solutions;
    int32_t idle_crystals; /* lit by every layout that lights all the others */
    Layout first;          /* solution */
} LayoutSurvey;

/* Stops at the first solution. */
LayoutSurvey layouts_find(const Board *board);
LayoutSurvey layouts_survey(const Board *board);

/* Puts every mirror that can be carried into the player's hands. */
void layouts_gather(Board *board);
