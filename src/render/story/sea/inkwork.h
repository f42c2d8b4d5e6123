/* A sketch as its artist left it: ink and a wash, on a torn sheet. */
#pragma once

#include "render/canvas/canvas.h"
#include "sim/features/sketches/sketches.h"

/* Pixels to a tile. Below the second, trees and crags are mere marks. */
enum { INK_SCALE_LEAST = 4, INK_SCALE_DETAILED = 8 };

/* The whole sheet. */
SDL_Point inkwork_size(int scale);
/* The largest that fits, or the least. */
int inkwork_scale_for(int width, int height);
void inkwork_draw(Canvas *canvas, const Sketch *sketch, SDL_Point corner, int scale);
