/* What each relic asks. */
#include "sim/features/feats/feats.h"

#include "sim/features/beacons/beacons.h"
#include "sim/features/companions/companions.h"
#include "sim/features/fishing/fishing.h"
#include "sim/features/night/night.h"
#include "sim/features/sketches/sketches.h"
#include "sim/features/threads/threads.h"
#include "sim/features/vaults/vaults.h"

static int32_t count_beacons(const Sim *sim) {
    return beacons_of(sim)->lit;
}

static int32_t count_crops(const Sim *sim) {
    return id_set_count(&feats_of(sim)->harvested);
}

static int32_t count_gusts(const Sim *sim) {
    return feats_of(sim)->gusts;
}

static int32_t count_friends(const Sim *sim) {
    return id_set_count(&sim->journal.friends);
}

static int32_t count_houses(const Sim *sim) {
    return feats_of(sim)->housed;
}

static int32_t count_puzzle_kinds(const Sim *sim) {
    int32_t kinds = 0;
    for (PuzzleKind kind = 0; kind < PUZZLE_JOINED; kind++) {
        kinds += vaults_record(sim, kind).solved > 0;
    }
    return kinds;
}

static int32_t count_companions(const Sim *sim) {
    int32_t won = 0;
    for (CompanionId id = COMPANION_NONE + 1; id < COMPANION_COUNT; id++) {
        won += companion_is_won(sim, id);
    }
    return won;
}

static int32_t count_flotsam(const Sim *sim) {
    return feats_of(sim)->flotsam;
}

static int32_t count_vault_rooms(const Sim *sim) {
    return feats_of(sim)->vault_rooms;
}

static int32_t count_wonders(const Sim *sim, bool of_rain) {
    int32_t noted = 0;
    for (WonderId id = WONDER_NONE + 1; id < WONDER_COUNT; id++) {
        noted += night_has_noted(sim, id) && (WONDERS[id].haunt.skies == SKIES_RAIN) == of_rain;
    }
    return noted;
}

static int32_t count_rain_wonders(const Sim *sim) {
    return count_wonders(sim, true);
}

static int32_t count_night_wonders(const Sim *sim) {
    return count_wonders(sim, false);
}

static int32_t count_biomes(const Sim *sim) {
    return id_set_count(&sim->journal.biomes);
}

static int32_t count_errands(const Sim *sim) {
    return threads_of(sim)->errands;
}

static int32_t count_neighbours(const Sim *sim) {
    return (int32_t)people_count_neighbours(sim);
}

const FeatInfo FEATS[RELIC_COUNT] = {
    [RELIC_COMPASS] = {SAY_TASK_COMPASS, 2, sketches_count_dug, SAY_POWER_COMPASS},
    [RELIC_BELL] = {SAY_TASK_BELL, 8, count_beacons, SAY_POWER_BELL},
    [RELIC_BEE] = {SAY_TASK_BEE, 3, count_crops, SAY_RELIC_POWER},
    [RELIC_SHELL] = {SAY_TASK_SHELL, 3, count_gusts, SAY_POWER_SHELL},
    [RELIC_FLUTE] = {SAY_TASK_FLUTE, 3, count_friends, SAY_RELIC_POWER},
    [RELIC_ACORN] = {SAY_TASK_ACORN, 1, count_houses, SAY_RELIC_POWER},
    [RELIC_CHART] = {SAY_TASK_CHART, PUZZLE_JOINED, count_puzzle_kinds, SAY_RELIC_POWER},
    [RELIC_COMB] = {SAY_TASK_COMB, 3, count_companions, SAY_POWER_COMB},
    [RELIC_FLOAT] = {SAY_TASK_FLOAT, 6, count_flotsam, SAY_RELIC_POWER},
    [RELIC_CROWN] = {SAY_TASK_CROWN, VAULT_ROOMS, count_vault_rooms, SAY_RELIC_POWER},
    [RELIC_HOURGLASS] = {SAY_TASK_HOURGLASS, 6, fishing_kinds_caught, SAY_POWER_HOURGLASS},
    [RELIC_FROG] = {SAY_TASK_FROG, 2, count_rain_wonders, SAY_POWER_FROG},
    [RELIC_SPYGLASS] = {SAY_TASK_SPYGLASS, 9, count_biomes, SAY_RELIC_POWER},
    [RELIC_MASK] = {SAY_TASK_MASK, 4, count_night_wonders, SAY_POWER_MASK},
    [RELIC_FEATHER] = {SAY_TASK_FEATHER, 5, count_errands, SAY_RELIC_POWER},
    [RELIC_SEED] = {SAY_TASK_SEED, 1, count_neighbours, SAY_POWER_SEED},
};
