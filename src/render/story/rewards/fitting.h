/* The signs on the next tower of what it lacks. To the rules it has each as soon as that is won; to
 * the eye the player brings them, and they fly up into their places. A Fitting is a plain value;
 * zero is nothing brought. */
#pragma once

#include "render/scene/effects.h"
#include "sim/features/threads/threads.h"

typedef struct {
    NeedId brought[THREADS_MAX];
    int count;
    int age; /* ticks since the first was thrown */
} Fitting;

void fitting_bring(Fitting *fitting, NeedId need);
/* Nothing is thrown until the player's hands are free. */
void fitting_tick(Fitting *fitting, Effects *effects, const Sim *sim, bool hands_free);
void fitting_draw(const Fitting *fitting, const Drawing *drawing, SDL_Point feet);
