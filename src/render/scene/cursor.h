/* Marks on the world that say what the player is about to do. They go over the light, so they read
 * the same by night. */
#pragma once

#include "render/scene/drawing.h"

/* Brackets round the tile, red if the use is not possible, with a ghost of what would be built. */
void cursor_draw_target(const Drawing *drawing, const Prospect *prospect);
void cursor_draw_destination(const Drawing *drawing, TilePoint tile);
