#include "audio/cues/cues.h"

SoundId night_cue(const Sim *sim, Event event) {
    (void)sim;
    (void)event;
    return SOUND_NONE;
}
