/* A sketch as its artist left it: ink and a wash, on a torn sheet. */
#pragma once

#include "render/canvas/canvas.h"
#include "sim/features/sketches/sketches.h"

/* Pixels to a tile. Below the second, trees and crags are mere marks. */
enum { INK_SCALE_LEAST = 4, INK_SCALE_DETAILED = 8 };

/* The sheet last painted, kept so that showing it again costs little. Zero is none; it owns its
 * pixels. */
typedef struct {
    TilePoint tile;
    int32_t number;
    int scale;
    Colour *pixels; /* 0 where the edge is torn away */
} Inkwork;

void inkwork_free(Inkwork *inkwork);

/* The whole sheet. */
SDL_Point inkwork_size(int scale);
/* The largest that fits, or the least. */
int inkwork_scale_for(int width, int height);
void inkwork_draw(Inkwork *inkwork, Canvas *canvas, const Sketch *sketch, SDL_Point corner,
                  int scale);
