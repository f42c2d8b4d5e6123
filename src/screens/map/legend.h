/* All that is written over the map screen's land: names, the readout, the goal, the scale, and a
 * sketch to hold against it. */
#pragma once

#include "render/story/sea/inkwork.h"
#include "screens/context.h"
#include "screens/map/view.h"

enum { LEGEND_EDGE = 4 };

/* `tile` is under the cursor, and so is `spot` unless it is NULL. */
void legend_draw(const MapView *view, App *app, const Spot *spot, TilePoint tile, Inkwork *inkwork);
void legend_draw_cross(Canvas *canvas, SDL_Point point);
