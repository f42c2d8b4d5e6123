/* The inside of a Canvas, for the rest of render/. */
#pragma once

#include "base/lanes.h"
#include "render/canvas/canvas.h"
#include "render/canvas/sheets.h"
#include "render/canvas/typeset.h"
#include "render/canvas/watcher.h"

/* While the world is drawn, the spare top byte marks pixels that night must not darken. */
#define PIXEL_GLOWS 0xff000000U
#define PIXEL_COLOUR 0x00ffffffU

struct Canvas {
    SDL_Surface *surface; /* a view of `pixels` */
    Colour *pixels;
    int width, height;
    SDL_Rect clip;
    int zoom;
    uint32_t channels; /* the bits of a pixel that mixing keeps: all, in an overlay */
    bool borrows;      /* the next three */
    Sheets *sheets;
    Font *font;
    Typesetter *typesetter;

    const CanvasWatcher *watcher;

    /* What lay under the translucent area. */
    Colour *backdrop;
    size_t backdrop_capacity;
    SDL_Rect translucent;
    int translucent_alpha;
};

static inline Colour *canvas_row(const Canvas *canvas, int y) {
    return canvas->pixels + (ptrdiff_t)y * canvas->width;
}

/* As colour_mix, but of all four bytes; then only `channels` are kept. */
LANEWISE Colour pixel_mix(Colour under, Colour over, int alpha, uint32_t channels) {
    uint32_t part = (uint32_t)(alpha + (alpha >> 7));
    uint32_t even = (over & 0xff00ff) * part + (under & 0xff00ff) * (256 - part);
    uint32_t odd = (over >> 8 & 0xff00ff) * part + (under >> 8 & 0xff00ff) * (256 - part);
    return ((even >> 8 & 0xff00ff) | (odd & 0xff00ff00)) & channels;
}

static inline void canvas_tell_box(const Canvas *canvas, SDL_Rect area) {
    if (canvas->watcher) {
        canvas->watcher->box(canvas->watcher->context, area);
    }
}

/* The part of `area` inside the clip; all zero if there is none. */
SDL_Rect canvas_visible(const Canvas *canvas, SDL_Rect area);
