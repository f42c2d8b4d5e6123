#include "sim/features/feats/feats.h"

#include "sim/features/beacons/country.h"
#include "sim/features/fishing/fishing.h"
#include "sim/features/home/rooms.h"
#include "sim/features/materials/materials.h"
#include "sim/features/sea/sea.h"
#include "sim/features/talk/talk.h"
#include "sim/features/vaults/vaults.h"

int32_t feat_progress(const Sim *sim, RelicId relic) {
    const FeatInfo *feat = &FEATS[relic];
    return sim_has_relic(sim, relic) ? feat->goal : MIN(feat->count(sim), feat->goal);
}

Saying feat_task(RelicId relic) {
    return SAYING_OF(FEATS[relic].task, fact(FACT_COUNT, FEATS[relic].goal));
}

Saying feat_power(RelicId relic) {
    return SAYING_OF(FEATS[relic].power, fact(FACT_RELIC, relic));
}

void feats_tell_of_one(Sim *sim, TilePoint place) {
    uint64_t first = hash_point(ROW_FEATS, place.x, place.y) % RELIC_COUNT;
    for (uint32_t i = 0; i < RELIC_COUNT; i++) {
        RelicId relic = (RelicId)((first + i) % RELIC_COUNT);
        if (feat_progress(sim, relic) < FEATS[relic].goal) {
            sim_say(sim, SAYING_OF(SAY_RELIC_VERSE, fact(FACT_RELIC, relic)));
            sim_say(sim, feat_task(relic));
            return;
        }
    }
}

static void award(Sim *sim, RelicId relic) {
    id_set_add(&sim->journal.relics, relic);
    sim_emit(sim, EVENT_RELIC, sim_tile(sim), (int32_t)relic, feats_all_done(sim));
    sim_say(sim, SAYING_OF(SAY_RELIC_EARNED, fact(FACT_RELIC, relic)));
    sim_say(sim, feat_power(relic));
    if (feats_all_done(sim)) {
        sim_say(sim, SAYING_OF(SAY_RELICS_ALL, fact(FACT_COUNT, RELIC_COUNT)));
    }
}

static bool is_in_a_doorway(const Sim *sim) {
    Enclosure house;
    return sim_outdoors(sim) &&
           object_has(sim_tile_at(sim, sim_tile(sim)).object, TRAIT_ENCLOSES) &&
           rooms_find_shelter(sim->world, sim_tile(sim), &house);
}

/* The last is an occasion, and waits for the player to stand still under the sky. */
static bool is_busy(const Sim *sim) {
    bool last = id_set_count(&sim->journal.relics) == RELIC_COUNT - 1;
    return (last && (sim->player.moving || !sim_outdoors(sim))) || vaults_inside(sim) ||
           talk_is_on(sim) || fishing_of(sim)->line.phase != LINE_IN;
}

/* A relic waits for a quiet moment, and they come one at a time. */
static void tick(Sim *sim) {
    FeatRecord *record = feats_of(sim);
    record->housed = record->housed || is_in_a_doorway(sim);
    record->hush -= record->hush > 0;
    if (sim->tick % FEATS_LOOK_TICKS != 0 || record->hush > 0 || is_busy(sim)) {
        return;
    }
    for (RelicId relic = 0; relic < RELIC_COUNT; relic++) {
        if (!sim_has_relic(sim, relic) && feat_progress(sim, relic) == FEATS[relic].goal) {
            award(sim, relic);
            return;
        }
    }
}

static void reach(int32_t *best, int32_t count, RelicId relic) {
    *best = CLAMP(count, *best, FEATS[relic].goal);
}

static void hear(Sim *sim, Event event) {
    FeatRecord *record = feats_of(sim);
    if (event.kind == EVENT_MESSAGE) {
        record->hush = FEATS_HUSH_TICKS;
    } else if (event.kind == EVENT_VAULT && event.subject == VAULT_SOLVED) {
        reach(&record->vault_rooms, sim->player.level.floor, RELIC_CROWN);
    } else if (event.kind == EVENT_SEA && event.subject == SEA_GUST) {
        reach(&record->gusts, event.amount, RELIC_SHELL);
    } else if (event.kind == EVENT_SEA && event.subject == SEA_FOUND) {
        reach(&record->flotsam, record->flotsam + 1, RELIC_FLOAT);
    } else if (event.kind == EVENT_GARDEN &&
               (event.subject == GARDEN_HARVESTED || event.subject == GARDEN_PRIZE)) {
        id_set_add(&record->harvested, (uint32_t)event.amount);
    }
}

static int32_t pace(const Sim *sim, int32_t speed) {
    bool rung = sim_has_relic(sim, RELIC_BELL) && !sim->player.rowing && country_is_lit(sim);
    return rung ? speed + speed / 6 : speed;
}

static void code_record(Codec *codec, Sim *sim) {
    FeatRecord *record = feats_of(sim);
    codec_count(codec, &record->hush, FEATS_HUSH_TICKS);
    codec_count(codec, &record->vault_rooms, FEATS[RELIC_CROWN].goal);
    codec_count(codec, &record->gusts, FEATS[RELIC_SHELL].goal);
    codec_count(codec, &record->flotsam, FEATS[RELIC_FLOAT].goal);
    codec_flag(codec, &record->housed);
    codec_ids(codec, &record->harvested, CROP_NONE + 1, CROP_COUNT);
}

static const RowType ROWS[] = {{ROW_FEATS, .code = code_record}, {0}};

const Feature FEATS_FEATURE = {
    .name = "feats",
    .state_size = sizeof(FeatRecord),
    .rows = ROWS,
    .tick = tick,
    .hear = hear,
    .pace = pace,
};
