/* In the story each relic is earned by a feat. Most feats are read from what other features keep,
 * so they count whatever was done before the journal named them. A relic's power is a line in the
 * rule that it changes: look for sim_has_relic. */
#pragma once

#include "sim/feature.h"

enum {
    FEATS_LOOK_TICKS = TICKS_PER_SECOND / 2, /* between looks at the table */
    FEATS_HUSH_TICKS = 5 * TICKS_PER_SECOND, /* that a relic leaves for reading other words */
};

/* What no other feature keeps. Each count stops at its feat's goal. */
typedef struct {
    int32_t hush;        /* ticks left */
    int32_t vault_rooms; /* the deepest solved */
    int32_t gusts;       /* the most in a row */
    int32_t flotsam;
    bool housed;
    IdSet harvested; /* CropIds */
} FeatRecord;

typedef struct {
    SentenceId task; /* takes `goal` */
    int32_t goal;
    int32_t (*count)(const Sim *sim);
    SentenceId power; /* where the relic has none in wander */
} FeatInfo;

extern const Feature FEATS_FEATURE;
extern const FeatInfo FEATS[RELIC_COUNT];

/* NULL in wander. */
static inline FeatRecord *feats_of(const Sim *sim) {
    return sim_state(sim, &FEATS_FEATURE);
}

static inline bool feats_all_done(const Sim *sim) {
    return id_set_count(&sim->journal.relics) == RELIC_COUNT;
}

/* From 0 to the goal, at which it stays for a relic that is had. */
int32_t feat_progress(const Sim *sim, RelicId relic);
Saying feat_task(RelicId relic);
/* What the relic does in the story. */
Saying feat_power(RelicId relic);

/* A place tells how one of the missing relics is earned. */
void feats_tell_of_one(Sim *sim, TilePoint place);
