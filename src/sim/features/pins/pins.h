/* The player's own marks on the map: named pins, and a pointer that shows the way to one tile. */
#pragma once

#include "sim/feature.h"

typedef struct {
    bool pointing;
    TilePoint pointer;
} Pins;

extern const Feature PINS_FEATURE;

static inline Pins *pins_of(const Sim *sim) {
    return sim_state(sim, &PINS_FEATURE);
}

/* In no order that means anything. */
size_t pins_count(const Sim *sim);
TilePoint pins_tile(const Sim *sim, size_t index);
/* Borrowed until the next step; NULL if there is no pin there. */
const char *pins_name(const Sim *sim, TilePoint tile);
