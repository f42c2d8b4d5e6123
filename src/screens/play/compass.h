/* The round map at the top right of the HUD, with the way to the goal and to camp on its rim and
 * the time beneath. The Hud owns a Compass, which owns a chart and a canvas. */
#pragma once

#include "screens/map/spots.h"
#include "screens/play/fader.h"

typedef struct {
    MapChart *chart;
    Canvas *face;
    Spots spots;
    Fader fader;
} Compass;

/* Of a zeroed Compass. */
void compass_init(Compass *compass, const App *app);
void compass_free(Compass *compass);
/* Returns the area that it took. */
SDL_Rect compass_draw(Compass *compass, App *app, const Goal *goal);
