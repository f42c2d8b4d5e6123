/* What the interface must leave in sight, in its own pixels, in the frame last drawn. Sights are a
 * plain value; what is not there is an empty rectangle. */
#pragma once

#include "screens/context.h"

typedef struct {
    SDL_Rect player, speaker;
    SDL_Rect field; /* of a game on the land, or a vault's board within its walls */
} Sights;

Sights sights_of(const App *app);
/* How much would be lost under a panel there, to choose between places: 0 for nothing, and far more
 * for a person than for the edge of a field. */
int sights_lost(const Sights *sights, SDL_Rect panel);
