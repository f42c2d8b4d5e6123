/* How large the window is, and whether it is maximised or fills the display. The game and the
 * window manager can both change that, and the manager answers late and in several steps; a Shaper
 * keeps the two in agreement. It is a plain value. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

enum { SHAPE_SIDE_MAX = 16384 };

typedef struct {
    int width, height; /* when it is neither maximised nor full; zero to suit the display */
    bool maximised, full_screen;
} Shape;

typedef struct {
    Shape seen;        /* at the last frame */
    uint64_t since;    /* milliseconds: when that last changed */
    bool told;         /* to the log */
    SDL_Point settled; /* the last size that lasted */
    bool full_screen;  /* as last asked for */
    bool filled;       /* and since then it has covered the display */
} Shaper;

/* For a window that has just been made at its restored size, and is not yet shown. */
Shaper shaper_start(SDL_Window *window, Shape shape);
/* Every frame: applies `full_screen`, and brings the shape up to date with what the player has done
 * through the window manager. */
void shaper_follow(Shaper *shaper, SDL_Window *window, Shape *shape, uint64_t now);
