/* The story's larger pictures: a portrait in its frame, and the glass under the tree. */
#pragma once

#include "render/story/people/looks.h"

/* Fills a square of `scale` times PORTRAIT_SIDE. One who is not `known` is a silhouette. */
typedef struct {
    int scale;
    Expression expression;
    bool known;
} Sitting;

void pictures_draw_portrait(Canvas *canvas, const Person *person, SDL_Point corner,
                            Sitting sitting);

enum { FAR_FIRES = 3 };

typedef struct {
    int beams;     /* of the towers', that have reached the glass */
    int far_fires; /* that burn beyond it */
    int64_t ticks; /* for their flicker; hold it still for none */
} Vigil;

/* Fills the canvas. What matters in it lies above the row `floor`. */
void pictures_draw_vigil(Canvas *canvas, Vigil vigil, int floor);
