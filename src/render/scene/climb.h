/* The player going up a great tree or a lookout, and looking about. To the rules they never leave
 * its foot, so a step in any direction brings them down. A Climb is a plain value; zero is none. */
#pragma once

#include "render/scene/effects.h"

typedef struct {
    const struct Perch *perch;
    TilePoint tile;
    int up;     /* ticks of the way */
    int gazed;  /* ticks at the top */
    bool sinks; /* on the way down */
} Climb;

static inline bool climb_is_on(const Climb *climb) {
    return climb->perch != NULL;
}

void climb_hear(Climb *climb, Event event);
void climb_tick(Climb *climb, Effects *effects, const Sim *sim);

/* The rest are for one that is on. This is where the view goes from `middle`. */
PixelPoint climb_gaze(const Climb *climb, PixelPoint middle, float fraction);
/* Moves `feet` from the ground to where they have got to. */
Figure climb_figure(const Climb *climb, const Drawing *drawing, SDL_Point *feet);
