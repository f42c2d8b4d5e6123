#include "platform/pacer.h"

#include "base/coords.h"
#include "base/os.h"

Pacer pacer_start(int64_t now) {
    return (Pacer){.last = now, .deadline = now};
}

int pacer_ticks(Pacer *pacer, int64_t now) {
    pacer->owed += CLAMP(now - pacer->last, 0, NANOSECONDS_PER_SECOND) * TICKS_PER_SECOND;
    pacer->last = now;
    int64_t ticks = pacer->owed / NANOSECONDS_PER_SECOND;
    pacer->owed %= NANOSECONDS_PER_SECOND;
    return (int)MIN(ticks, PACER_TICKS_MAX);
}

float pacer_fraction(const Pacer *pacer) {
    return (float)pacer->owed / (float)NANOSECONDS_PER_SECOND;
}

int64_t pacer_rest(Pacer *pacer, int64_t now, int rate) {
    /* Counted from the last deadline, so that oversleeping does not add up. */
    pacer->deadline = MAX(pacer->deadline + NANOSECONDS_PER_SECOND / rate, now);
    return pacer->deadline - now;
}
