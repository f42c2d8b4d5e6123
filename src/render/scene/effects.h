/* What each event looks like: the particles that it throws. Effects is a plain value that begins as
 * zero, with dice of its own that the simulation never sees. */
#pragma once

#include "render/scene/particles.h"

typedef struct {
    Particles particles;
    Random dice;
    int64_t now;        /* the scene's clock, which the caller keeps up */
    bool calm;          /* reduced motion: no flash, and nothing flies about */
    int64_t next_prize; /* when the last has floated clear */
    int headroom;       /* pixels over the player that are taken, so that prizes start above them */
    bool clinked;       /* something was fitted in the last tick, which is to be heard */
    bool left_foot;
} Effects;

void effects_hear(Effects *effects, const Sim *sim, Event event);

void effects_twinkle(Effects *effects, PixelPoint around, int count);
/* These two start that many pixels over the ground. */
void effects_hearts(Effects *effects, PixelPoint ground, float height);
void effects_shake_leaves(Effects *effects, PixelPoint ground, float height);
