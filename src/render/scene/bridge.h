/* A bridge is drawn a tile at a time from its neighbours: planks across the way it leads, and a
 * rail wherever its side is over open water. */
#pragma once

#include "render/scene/drawing.h"
#include "render/scene/figures.h"

/* The cell of SPRITE_BRIDGE_DECK for a bridge on that tile. */
int bridge_planks(const Drawing *drawing, TilePoint tile);

/* The south rail joins the figures, since the player walks behind it. */
void bridge_draw(const Drawing *drawing, TilePoint tile, Figures *figures);
