/* Everything that stands in a frame, gathered first and then drawn from back to front: all shadows,
 * then all bodies. The list is kept afterwards, to tell what a click landed on. Zero is an empty
 * list; it owns its memory and borrows the canvas's pictures. */
#pragma once

#include "base/coords.h"
#include "render/canvas/blit.h"

typedef struct {
    Blit blit;
    int depth;      /* the canvas row it stands on */
    Colour outline; /* or 0 for none */
    bool screens;   /* it is tall enough to hide the player, and fades if it does */
    bool usable;
    TilePoint tile; /* if it is usable */
} Figure;

typedef struct {
    Figure *list;
    uint64_t *order;
    size_t count, capacity, order_capacity;
} Figures;

void figures_free(Figures *figures);

/* A cell whose bottom centre is at `base`. */
Blit blit_standing(const Canvas *canvas, SpriteId sprite, int cell, SDL_Point base);

/* Of two at one depth, the later is in front. What is off the canvas is left out. */
void figures_add(Figures *figures, const Canvas *canvas, const Figure *figure);
/* Fades whatever stands before a body at that depth, by how much of it is hidden. */
void figures_reveal(Figures *figures, SDL_Rect body, int depth);
/* Fades whatever towers over any of that ground. */
void figures_reveal_ground(Figures *figures, SDL_Rect ground);
/* Fades almost away whatever stands on that ground or before it. */
void figures_thin(Figures *figures, SDL_Rect ground);
void figures_draw(Figures *figures, Canvas *canvas);

/* The frontmost usable figure whose picture covers the point, or NULL. */
const Figure *figures_pick(const Figures *figures, SDL_Point point);
