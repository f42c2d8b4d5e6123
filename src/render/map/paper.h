/* What a map is drawn on, and all that shows where nobody has been: parchment with a graticule and
 * the chartmaker's idle sketches. They are fixed to the world, so that panning can be seen. */
#pragma once

#include "render/canvas/canvas.h"
#include "render/map/camera.h"

void map_paper_draw(Canvas *canvas, const MapCamera *camera, bool underground);
