/* Broad, slow shapes that drift over the land: the shadows of clouds, mist and blown dust. */
#pragma once

#include "render/scene/drawing.h"

typedef struct {
    Colour colour;
    int alpha;      /* where it is thickest */
    int floor;      /* the swell, from -128 to 127, at which it begins */
    int softness;   /* how much more swell it takes to thicken by a step: a power of two */
    int wisps;      /* tenths of the swell that is in thin streaks */
    bool frayed;    /* into streaks at its edges */
    float wind;     /* pixels a tick, eastward */
    uint32_t shape; /* a salt */
} Haze;

/* `amount` runs from 0 to 1. */
void haze_draw(const Drawing *drawing, Haze haze, float amount);
