#include "sim/features/companions/companions.h"
#include "audio/cues/cues.h"

static const struct {
    SoundId voice, work;
} SOUNDS_OF[COMPANION_COUNT] = {
    [COMPANION_FOX] = {SOUND_FOX_YIP, SOUND_SCRABBLE},
    [COMPANION_DEER] = {SOUND_DEER_BLEAT, SOUND_NONE},
    [COMPANION_GOAT] = {SOUND_GOAT_BLEAT, SOUND_NONE},
    [COMPANION_TURTLE] = {SOUND_TURTLE_SIGH, SOUND_PLUNGE},
    [COMPANION_SQUIRREL] = {SOUND_SQUIRREL_CHATTER, SOUND_RUSTLE},
    [COMPANION_RABBIT] = {SOUND_RABBIT_THUMP, SOUND_RABBIT_THUMP},
    [COMPANION_HERON] = {SOUND_HERON_CROAK, SOUND_STEP_WATER},
    [COMPANION_HEDGEHOG] = {SOUND_HEDGEHOG_SNUFFLE, SOUND_RUSTLE},
};

SoundId companions_cue(const Sim *sim, Event event) {
    if (event.kind == EVENT_FOOTSTEP && companions_mount(sim) != COMPANION_NONE) {
        return SOUND_HOOF;
    }
    if (event.kind != EVENT_COMPANION) {
        return SOUND_NONE;
    }
    switch ((CompanionMoment)event.subject) {
    case COMPANION_FED:
        return SOUND_EAT;
    case COMPANION_STARTLED:
        return SOUND_RUSTLE;
    case COMPANION_TRUSTS:
        return companions_of(sim)->guest.trust == 1 ? SOUND_TRUST_FIRST : SOUND_TRUST_SECOND;
    case COMPANION_WON:
        return SOUND_FRIEND;
    case COMPANION_WORKS:
        return SOUNDS_OF[event.amount].work;
    case COMPANION_CAUGHT_UP:
    case COMPANION_FINDS:
        return SOUND_NONE;
    default:
        return SOUNDS_OF[event.amount].voice;
    }
}
