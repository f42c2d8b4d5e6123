/* The wonders that have a place of their own: a function of the seed, the patch and the sky, less
 * those that were lately picked or followed. Outdoors only. */
#pragma once

#include "content/wonders.h"
#include "sim/features/haunts/haunts.h"

typedef struct {
    WonderId wonder;
    TilePoint tile;
    bool out; /* its hour and weather have come */
} Sighting;

/* Whoever lives in the patch, out or not. */
bool sighting_in(const Sim *sim, PatchPoint patch, Sky sky, Sighting *sighting);
/* Takes it away for half a day. */
void sighting_spend(Sim *sim, TilePoint tile);
bool sighting_row_is_valid(const Sim *sim, Row row);

/* Dry ground with no more than grass or flowers on it, and no floor. */
bool sighting_ground_is_clear(const Sim *sim, TilePoint tile);

/* Whether no crown to the south would hide it. */
bool sighting_is_in_the_open(const Sim *sim, TilePoint tile);

/* The sky's own ticks, which resting moves on. */
static inline int64_t sighting_clock(const Sim *sim) {
    return sim->tick + sim->slept;
}
