#include "sim/features/fishing/fishing.h"
#include "audio/cues/cues.h"

SoundId fishing_cue(const Sim *sim, Event event) {
    static const SoundId MOMENTS[] = {
        [FISHING_SPLASH] = SOUND_PLOP,   [FISHING_NIBBLE] = SOUND_NIBBLE,
        [FISHING_BITE] = SOUND_BITE,     [FISHING_HOOKED] = SOUND_THRASH,
        [FISHING_SLIP] = SOUND_SLIP,     [FISHING_LEAP] = SOUND_THRASH,
        [FISHING_LOST] = SOUND_GOT_AWAY, [FISHING_CAUGHT] = SOUND_CAUGHT};
    /* The reel climbs a chord as the fish comes in. */
    static const SoundId CLICKS[] = {SOUND_REEL_LOW,    SOUND_REEL_LOW,  SOUND_REEL_LOW,
                                     SOUND_REEL_MIDDLE, SOUND_REEL_HIGH, SOUND_REEL_TOP};
    if (event.kind == EVENT_USED && event.subject == VERB_CAST) {
        return fishing_of(sim)->line.phase == LINE_IN ? SOUND_SLIP : SOUND_CAST;
    }
    if (event.kind != EVENT_FISHING) {
        return SOUND_NONE;
    }
    if (event.subject == FISHING_CLICK) {
        return CLICKS[(size_t)event.amount * COUNT_OF(CLICKS) / (FIGHT_LANDED + 1)];
    }
    bool prize = event.subject == FISHING_CAUGHT && (event.amount & (FEAT_FIRST | FEAT_RECORD));
    return prize ? SOUND_PRIZE_CATCH : MOMENTS[event.subject];
}
