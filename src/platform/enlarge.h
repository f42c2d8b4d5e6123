/* Enlarging the picture on the processor. At a whole scale each pixel is a square. Between two, it
 * is a square whose border may fall inside a pixel of the display, which then takes both colours in
 * proportion: all are the same size, and no more than that one pixel is soft. */
#pragma once

#include <SDL.h>

/* A scale is in 256ths. */
enum { SCALE_ONE = 256 };

/* Fills `target` from its top left; what passes its edges is left out. The scale is at least 1. */
void enlarge_picture(SDL_Surface *picture, SDL_Surface *target, int scale);
/* The same over what the target holds, for a picture whose top bytes say how much shows through. */
void enlarge_over(SDL_Surface *picture, SDL_Surface *target, int scale);
