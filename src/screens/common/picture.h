/* Images made from the canvas, for thumbnails, postcards and screenshots. The caller frees each. */
#pragma once

#include "image/image.h"
#include "render/canvas/canvas.h"

/* `area` lies on the canvas. */
Image picture_of(const Canvas *canvas, SDL_Rect area);
Image picture_halved(const Image *image);
Image picture_doubled(const Image *image);
