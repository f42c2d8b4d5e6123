#include "audio/cues/cues.h"

#include "sim/features/sea/sea.h"
#include "sim/features/sketches/sketches.h"

static const SoundId MOMENTS[SEA_MOMENT_COUNT] = {
    [SEA_FILLED] = SOUND_SAIL_FILL,       [SEA_LUFFED] = SOUND_SAIL_LUFF,
    [SEA_SWUNG] = SOUND_SAIL_SWING,       [SEA_WHALE_BLOWS] = SOUND_WHALE_BLOW,
    [SEA_WHALE_ROLLS] = SOUND_WHALE_SONG, [SEA_WHALE_SLAPS] = SOUND_WHALE_SLAP,
    [SEA_DOLPHINS] = SOUND_DOLPHINS,      [SEA_BIRDS_RISE] = SOUND_WINGS,
};

static SoundId moment_sound(Event event) {
    static const SoundId GUSTS[GUSTS_IN_A_ROW_MAX] = {SOUND_GUST_1, SOUND_GUST_2, SOUND_GUST_3,
                                                      SOUND_GUST_4};
    switch (event.subject) {
    case SEA_GUST:
        return GUSTS[event.amount - 1];
    case SEA_FOUND:
        return event.amount == FLOTSAM_BOTTLE ? SOUND_BOTTLE : SOUND_FLOTSAM;
    default:
        return MOMENTS[event.subject];
    }
}

SoundId sea_cue(const Sim *sim, Event event) {
    switch (event.kind) {
    case EVENT_SEA:
        return moment_sound(event);
    case EVENT_SKETCH:
        return event.subject == SKETCH_UNEARTHED ? SOUND_UNEARTH : SOUND_UI_PAGE;
    case EVENT_OAR:
        return sail_is_driving(sim) ? SOUND_SAIL_WASH : SOUND_NONE;
    case EVENT_USED:
        return event.subject == VERB_HOIST ? SOUND_SAIL_HOIST : SOUND_NONE;
    default:
        return SOUND_NONE;
    }
}
