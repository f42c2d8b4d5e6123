/* A sprite shown off in a box, as the journal and the inventory do: enlarged by the most whole
 * times that fit, and only a silhouette until it has been found. An Exhibit is a plain value. */
#pragma once

#include "screens/context.h"

typedef struct {
    SpriteId sprite;
    int cell;
    bool found;
    Colour ground; /* behind it, once found; by default parchment */
} Exhibit;

void exhibit_draw(App *app, SDL_Rect box, Exhibit exhibit);
/* The same as a widget that can have the focus. */
Touch exhibit_touch(App *app, SDL_Rect box, Exhibit exhibit);
