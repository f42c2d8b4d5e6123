/* The objects on tiles: which picture each has and exactly where, and what more it does for the
 * eye, such as swaying, smoking and shining. Nothing is kept between frames. */
#pragma once

#include "render/scene/figures.h"
#include "render/scene/light.h"

/* Draws what lies flat, and gathers what stands and what shines. */
void props_lay_out(const Drawing *drawing, Figures *figures, Lamps *lamps);
/* Smoke and sparks, to go over the figures. */
void props_draw_fumes(const Drawing *drawing, const Lamps *lamps);

/* How that object would look on that tile. */
Figure props_figure(const Drawing *drawing, ObjectId object, TilePoint tile);
/* The tiles that it covers. */
SDL_Rect props_footprint(const Drawing *drawing, ObjectId object, TilePoint tile);
/* The colour of what flies off it when it is struck. */
Colour props_debris(ObjectId object, bool light);
