#include "audio/cues/cues.h"
#include "sim/features/talk/talk.h"

SoundId people_cue(const Sim *sim, Event event) {
    static const SoundId THREAD_SOUNDS[] = {[THREAD_OPENED] = SOUND_ERRAND_OPENED,
                                            [THREAD_ACHIEVED] = SOUND_ERRAND_ACHIEVED,
                                            [THREAD_CLOSED] = SOUND_ERRAND_CLOSED,
                                            [THREAD_FLAME_FED] = SOUND_IGNITE,
                                            [THREAD_FLAME_OUT] = SOUND_FLAME_OUT};
    /* One that is being asked may yet be declined; the talk chimes for it if it is not. */
    if (event.kind == EVENT_THREAD && event.subject == THREAD_OPENED &&
        talk_of(sim)->topic == TOPIC_ASKING) {
        return SOUND_NONE;
    }
    /* Nothing is to sound over a beacon's own tune. */
    if (event.kind == EVENT_THREAD && !events_find(&sim->events, EVENT_BEACON)) {
        return THREAD_SOUNDS[event.subject];
    }
    if (event.kind == EVENT_TALK && event.subject == TALK_TRADED) {
        return SOUND_TRADE;
    }
    return event.kind == EVENT_TALK && event.subject == TALK_MOVED_IN ? SOUND_FRIEND : SOUND_NONE;
}
