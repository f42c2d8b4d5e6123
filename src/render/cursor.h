/* Marks on the world that say what the player is about to do. They go over the light, so they read
 * the same by night. */
#pragma once

#include "render/shot.h"

/* Brackets round the tile, red if the use is not possible, with a ghost of what would be built. */
void cursor_draw_target(const Shot *shot, const Prospect *prospect);
void cursor_draw_destination(const Shot *shot, TilePoint tile);
