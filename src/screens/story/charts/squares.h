/* The grid of a chart, as widgets. A press takes a square from blank to crossed out to chosen and
 * back to blank, and one that is held crosses out all that it is drawn over. A SquaresView begins
 * as zero, and owns its picture. */
#pragma once

#include "screens/screens.h"
#include "sim/features/charts/charts.h"

typedef struct {
    Canvas *land;
    ChartSquare attended; /* in the last frame, or CHART_NO_SQUARE */
    bool stroking;
} SquaresView;

/* `area` is square. The badges of the `lit` squares stand out. */
void squares_draw(SquaresView *view, App *app, SDL_Rect area, Squares lit);
/* Turns the pointer to the errand that the chart came with. */
void squares_follow_errand(App *app);
/* COMMAND_PENCIL or COMMAND_SEARCH. The pointer turns to a square that is chosen. */
void squares_order(App *app, CommandKind kind, ChartSquare square);
