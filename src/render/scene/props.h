/* The objects on tiles: which picture each has and exactly where, and what more it does for the
 * eye, such as swaying, smoking and shining. Nothing is kept between frames. */
#pragma once

#include "content/floors.h"
#include "render/scene/figures.h"
#include "render/scene/light.h"
#include "render/scene/pieces.h"

/* Draws what lies flat, and gathers what stands and what shines. Garden beds and the pieces
 * of a home are left to their features' layers. */
void props_lay_out(const Drawing *drawing, Figures *figures, Lamps *lamps);
/* Smoke and sparks, to go over the figures. */
void props_draw_fumes(const Drawing *drawing, const Lamps *lamps);
/* A column of puffs that swell, drift with the wind and thin out. */
void props_draw_smoke(const Drawing *drawing, SDL_Point vent, uint32_t hash, bool sparks);

/* How that object would look on that tile. */
Figure props_figure(const Drawing *drawing, ObjectId object, TilePoint tile);
Figure props_posed(const Drawing *drawing, ObjectId object, TilePoint tile, Stance stance);
/* The light that it would give there. */
Lamp props_lamp(const Drawing *drawing, ObjectId object, TilePoint tile);
/* Its first cell is a whole tile of that floor. */
SpriteId props_floor_sprite(FloorId floor);
/* The tiles that it covers. */
SDL_Rect props_footprint(const Drawing *drawing, ObjectId object, TilePoint tile);
/* The colour of what flies off it when it is struck. */
Colour props_debris(ObjectId object, bool light);
