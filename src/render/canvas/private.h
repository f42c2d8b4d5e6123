/* The inside of a Canvas, for the rest of render/. */
#pragma once

#include "render/canvas/canvas.h"
#include "render/canvas/sheets.h"
#include "render/canvas/typeset.h"

/* While the world is drawn, the spare top byte marks pixels that night must not darken. */
#define PIXEL_GLOWS 0xff000000U
#define PIXEL_COLOUR 0x00ffffffU

struct Canvas {
    SDL_Surface *surface; /* a view of `pixels` */
    Colour *pixels;
    int width, height;
    SDL_Rect clip;
    Sheets *sheets;
    Font *font;
    Typesetter *typesetter;

    /* What lay under the translucent area. */
    Colour *backdrop;
    size_t backdrop_capacity;
    SDL_Rect translucent;
    int translucent_alpha;
};

static inline Colour *canvas_row(const Canvas *canvas, int y) {
    return canvas->pixels + (ptrdiff_t)y * canvas->width;
}

/* The part of `area` inside the clip; all zero if there is none. */
SDL_Rect canvas_visible(const Canvas *canvas, SDL_Rect area);
