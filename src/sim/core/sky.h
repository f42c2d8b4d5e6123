/* The time of day and the weather: a function of the seed and the tick, on the sky's own stream. */
#pragma once

#include "sim/sim.h"

enum { DAY_TICKS = 12 * 60 * TICKS_PER_SECOND, SKY_FULL = 256 };

typedef struct {
    int64_t day;      /* from 1 */
    int32_t minute;   /* 0 to 1439 */
    int32_t daylight; /* 0 at night and underground, to SKY_FULL */
    int32_t glow;     /* of dawn and dusk, 0 to SKY_FULL */
    int32_t foulness; /* 0 for a biome's fair weather, easing to SKY_FULL for its foul */
} Sky;

Sky sky_now(const Sim *sim);
