/* The knocks of a stroke, one as each piece pops in: up the scale as it is built, and down as it is
 * taken up. A Patter is a plain value; zero is silent. */
#pragma once

#include "audio/audio.h"
#include "sim/sim.h"

typedef struct {
    int32_t count, next;        /* pieces */
    int64_t began, rests_until; /* ticks */
    bool falls;
} Patter;

/* Call after every step, with its events. SOUND_NONE if there is nothing to play. */
SoundId patter_hear(Patter *patter, int64_t tick, const Events *events);
