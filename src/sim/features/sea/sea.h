/* The sea: a wind and a sail, flotsam to be picked up, and creatures to watch. */
#pragma once

#include "sim/features/sea/flotsam.h"
#include "sim/features/sea/sail.h"
#include "sim/features/sea/sights.h"

/* The subjects of EVENT_SEA. The comments say what `amount` holds. */
typedef enum {
    SEA_FILLED,
    SEA_LUFFED,
    SEA_SWUNG, /* the boom has gone over, with the sail still full */
    SEA_GUST,  /* how many in a row, from 1 */
    SEA_FOUND, /* FlotsamKind */
    SEA_WHALE_BLOWS,
    SEA_WHALE_ROLLS,
    SEA_WHALE_SLAPS,
    SEA_DOLPHINS, /* they have come to race */
    SEA_BIRDS_RISE,
    SEA_MOMENT_COUNT
} SeaMoment;

typedef struct {
    Sail sail;
    Company company;
    int32_t notes; /* which the next bottle with no sketch holds */
} Sea;

extern const Feature SEA_FEATURE;

static inline Sea *sea_of(const Sim *sim) {
    return sim_state(sim, &SEA_FEATURE);
}

static inline void sea_emit(Sim *sim, SeaMoment moment, TilePoint tile, int32_t amount) {
    sim_emit(sim, EVENT_SEA, tile, (int32_t)moment, amount);
}
