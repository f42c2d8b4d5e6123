/* The foam behind a boat, and the spray at its bow. A Wake is a plain value that begins as zero. */
#pragma once

#include "render/story/sea/water.h"

enum { WAKE_TICKS = 72 };

typedef struct {
    PixelPoint at;
    SDL_FPoint step; /* pixels moved on that tick */
    float power;     /* 0 for no foam, 1 on a reach */
} Churn;

typedef struct {
    Churn churns[WAKE_TICKS]; /* by the scene's clock, which goes round them */
    int64_t now;
    PixelPoint last;
} Wake;

void wake_tick(Wake *wake, Effects *effects, const Sim *sim);
void wake_draw(const Wake *wake, const Drawing *drawing);
/* Where it glows. */
void wake_add_lamps(const Wake *wake, const Drawing *drawing, Lamps *lamps);
