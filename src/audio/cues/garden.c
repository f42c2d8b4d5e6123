#include "audio/cues/cues.h"

SoundId garden_cue(const Sim *sim, Event event) {
    (void)sim;
    (void)event;
    return SOUND_NONE;
}
