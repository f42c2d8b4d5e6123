/* Round things, and points of light, for the world's effects. */
#pragma once

#include "render/canvas/canvas.h"

void shape_disc(Canvas *canvas, SDL_Point middle, int radius, Colour colour, int alpha);
/* A circle lying on the ground, so wider than it is tall. */
void shape_ring(Canvas *canvas, SDL_Point middle, float radius, Colour colour, int alpha);
/* A pixel that night does not darken. */
void shape_spark(Canvas *canvas, int x, int y, Colour colour);
/* A leaf or petal, which tumbles as `turn` counts up. */
void shape_leaf(Canvas *canvas, SDL_Point at, int turn, Colour colour, int alpha);
