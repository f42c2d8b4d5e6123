/* What stands in lit country: flowers, and lanterns by the trails and on the water. Each is a
 * function of its place and the tiles round it, and keeps clear of what the player has built. */
#pragma once

#include "render/scene/effects.h"
#include "render/story/country/extent.h"

/* A cell of SPRITE_WATCHFLOWERS, filling the tile-sized square at `corner`. */
void dressing_draw_clump(const Drawing *drawing, int cell, SDL_Point corner, int fade);
void dressing_draw_flowers(const Drawing *drawing, const Extent *extent);
void dressing_add_lanterns(const Drawing *drawing, const Extent *extent, Figures *figures,
                           Lamps *lamps);
