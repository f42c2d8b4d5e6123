/* Crops and patches as figures. */
#pragma once

#include "render/scene/drawing.h"
#include "render/scene/figures.h"
#include "sim/features/garden/garden.h"

/* One of a patch's full cells, by its place. */
int plants_full_cell(SpriteId patch, TilePoint tile);
/* Standing still on that tile. */
Figure plants_figure(const Drawing *drawing, SpriteId sprite, int cell, TilePoint tile);

void plants_add_crop(const Drawing *drawing, Figures *figures, TilePoint tile, Planting planting);
void plants_add_patch(const Drawing *drawing, Figures *figures, TilePoint tile, Patch patch);
