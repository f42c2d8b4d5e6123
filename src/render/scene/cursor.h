/* Marks on the world that say what the player is about to do. They go over the light, so they read
 * the same by night. */
#pragma once

#include "render/scene/drawing.h"

/* Two corners between which the player is about to build, or with the hammer to take up. */
typedef struct {
    bool active;
    TilePoint from, to;
} Drag;

/* Brackets round the tile, red if the use is not possible, with a ghost of what would be built. */
void cursor_draw_target(const Drawing *drawing, const Prospect *prospect);
void cursor_draw_destination(const Drawing *drawing, TilePoint tile);
/* Ghosts of the pieces, with a cross where one cannot go and a ring where it cannot be paid for. */
void cursor_draw_drag(const Drawing *drawing, Drag drag);
