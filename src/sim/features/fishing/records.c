/* What fishing tells the journal, and other features. */
#include "sim/features/fishing/fishing.h"

bool fishing_has_caught(const Sim *sim, CatchId catch) {
    const Fishing *fishing = fishing_of(sim);
    return fishing && fishing->records[catch].count > 0;
}

int32_t fishing_kinds_caught(const Sim *sim) {
    int32_t kinds = 0;
    for (CatchId id = CATCH_NONE + 1; id < CATCH_COUNT; id++) {
        kinds += fishing_has_caught(sim, id);
    }
    return kinds;
}

Speech fishing_hint(CatchId catch) {
    static const SentenceId WATERS[WATER_COUNT] = {[WATER_RIVER] = SAY_FISH_RIVER,
                                                   [WATER_LAKE] = SAY_FISH_LAKE,
                                                   [WATER_SHORE] = SAY_FISH_SHORE,
                                                   [WATER_SEA] = SAY_FISH_SEA,
                                                   [WATER_CAVE] = SAY_FISH_CAVE};
    Speech speech = {{SAYING(WATERS[CATCHES[catch].water])}, 1};
    haunt_describe(CATCHES[catch].haunt, &speech);
    return speech;
}

bool fishing_should_reel(const Sim *sim) {
    const FishingLine *line = &fishing_of(sim)->line;
    return line->phase == LINE_BITTEN ||
           (line->phase == LINE_HOOKED && fight_should_hold(&line->fight));
}
