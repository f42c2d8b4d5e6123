/* A way to hear of each text that a canvas is about to draw, and of each box that one might lie in,
 * so that a test can tell whether every screen can be read. */
#pragma once

#include "render/canvas/text.h"

typedef struct {
    const char *text;
    SDL_Rect lines;
    SDL_Rect clip;
    TextStyle style;
    bool cut; /* not all of it fits */
} Lettering;

typedef struct {
    void (*box)(void *context, SDL_Rect area);
    void (*text)(void *context, const Lettering *lettering);
    void *context;
} CanvasWatcher;

/* Borrows it; NULL for none. */
void canvas_watch(Canvas *canvas, const CanvasWatcher *watcher);
