#include "sim/features/night/night.h"
#include "audio/cues/cues.h"

SoundId night_cue(const Sim *sim, Event event) {
    static const SoundId MOMENTS[] = {[NIGHT_NOTED] = SOUND_WONDER,
                                      [NIGHT_MOTH] = SOUND_MOTH,
                                      [NIGHT_STAR_FALLS] = SOUND_STAR_FALLS,
                                      [NIGHT_STAR_LANDS] = SOUND_STAR_LANDS,
                                      [NIGHT_SHOWS] = SOUND_FLIT,
                                      [NIGHT_FLITS] = SOUND_FLIT,
                                      [NIGHT_GIVES] = SOUND_GIFT};
    static const SoundId VOICES[WONDER_COUNT] = {[WONDER_OWL] = SOUND_HOOT,
                                                 [WONDER_JERBOA] = SOUND_SQUEAK,
                                                 [WONDER_SNAIL] = SOUND_NIBBLE,
                                                 [WONDER_TOAD] = SOUND_FROG,
                                                 [WONDER_NEWT] = SOUND_RUSTLE};
    (void)sim;
    if (event.kind != EVENT_NIGHT) {
        return SOUND_NONE;
    }
    bool own = event.subject == NIGHT_SHOWS || event.subject == NIGHT_FLITS;
    return own && VOICES[event.amount] ? VOICES[event.amount] : MOMENTS[event.subject];
}
