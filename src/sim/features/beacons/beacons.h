/* The chain of beacons: what each takes, what it gives, and the clue to the next. */
#pragma once

#include "sim/feature.h"

enum {
    BEACON_WOOD = 5,
    EXPEDITION_BEACONS = 3, /* the summary comes after this many */
};

typedef struct {
    TilePoint origin; /* where the open clue was given */
    TilePoint sought;
    int32_t leg;                                /* beacons of the chain that are lit */
    int32_t lit;                                /* those, and any others */
    int64_t expedition_ticks, expedition_rooms; /* as the third was lit; 0 until then */
} Beacons;

extern const Feature BEACONS_FEATURE;

static inline Beacons *beacons_of(const Sim *sim) {
    return sim_state(sim, &BEACONS_FEATURE);
}

static inline Landmark beacons_sought(const Sim *sim) {
    return (Landmark){LANDMARK_BEACON, beacons_of(sim)->sought};
}

bool beacons_is_lit(const Sim *sim, TilePoint tile);
/* Whether the one sought takes an ember as well as wood. */
bool beacons_want_ember(const Sim *sim);
void beacons_code(Codec *codec, Beacons *beacons);

/* The open clue, as the signpost or the last beacon gave it. It is read from the real world each
 * time it is asked for. */
Speech beacons_clue(const Sim *sim);
void beacons_list_goals(const Sim *sim, Goals *goals);
