#include "audio/cues/cues.h"

SoundId companions_cue(const Sim *sim, Event event) {
    (void)sim;
    (void)event;
    return SOUND_NONE;
}
