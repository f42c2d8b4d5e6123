#include "screens/story/home/patter.h"

#include "sim/features/home/home.h"

enum {
    NOTES = SOUND_KNOCK_LAST - SOUND_KNOCK_FIRST + 1,
    KNOCK_TICKS = 3,     /* any closer, and they blur into a buzz */
    FLOURISH_PIECES = 8, /* a stroke this long ends on a chord */
};

SoundId patter_hear(Patter *patter, int64_t tick, const Events *events) {
    const Event *event = events_find(events, EVENT_HOME);
    if (event && (event->subject == HOME_LAID || event->subject == HOME_CLEARED) &&
        event->amount > 1) {
        *patter = (Patter){event->amount, .began = tick, .falls = event->subject == HOME_CLEARED};
    }
    int32_t first = patter->next;
    while (tick >= patter->rests_until && patter->next < patter->count &&
           patter->began + work_delay(patter->next, patter->count) <= tick) {
        patter->next++;
    }
    if (patter->next == first) {
        return SOUND_NONE;
    }
    patter->rests_until = tick + KNOCK_TICKS;
    if (patter->next == patter->count && patter->count >= FLOURISH_PIECES && !patter->falls) {
        return SOUND_RAISED;
    }
    int32_t note = (patter->next - 1) * NOTES / MAX(patter->count, NOTES);
    return (SoundId)(patter->falls ? SOUND_KNOCK_LAST - note : SOUND_KNOCK_FIRST + note);
}
