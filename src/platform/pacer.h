/* Turns the clock into sixty ticks a second whatever the frame rate, and caps that rate, since
 * vsync may be on and pace nothing. It is given the time, in nanoseconds, and never reads it. A
 * Pacer is a plain value. */
#pragma once

#include <stdint.h>

#define NANOSECONDS_PER_MILLISECOND 1000000

/* After a longer stall the world carries on from where it was, rather than racing to catch up. */
enum { PACER_TICKS_MAX = 15 };

typedef struct {
    int64_t last;     /* when ticks were last counted */
    int64_t owed;     /* billionths of a tick */
    int64_t deadline; /* of the last frame */
} Pacer;

Pacer pacer_start(int64_t now);
/* How many ticks have come due since the last call. */
int pacer_ticks(Pacer *pacer, int64_t now);
/* How far on the next tick is, from 0 to 1. */
float pacer_fraction(const Pacer *pacer);
/* How long to wait, after showing a frame, so as to show no more than `rate` a second. */
int64_t pacer_rest(Pacer *pacer, int64_t now, int rate);
