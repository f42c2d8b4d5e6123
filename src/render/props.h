/* The objects on tiles: which picture each has and exactly where, and what more it does for the
 * eye, such as swaying, smoking and shining. Nothing is kept between frames. */
#pragma once

#include "render/figures.h"
#include "render/light.h"

/* Draws what lies flat, and gathers what stands and what shines. */
void props_lay_out(const Shot *shot, Figures *figures, Lamps *lamps);
/* Smoke and sparks, to go over the figures. */
void props_draw_fumes(const Shot *shot, const Lamps *lamps);

/* How that object would look on that tile. */
Figure props_figure(const Shot *shot, ObjectId object, TilePoint tile);
/* The tiles that it covers. */
SDL_Rect props_footprint(const Shot *shot, ObjectId object, TilePoint tile);
/* The colour of what flies off it when it is struck. */
Colour props_debris(ObjectId object, bool light);
