/* What the first lines of a recording say about where play starts, and the world made from that and
 * from what the caller offers. Private to playback. A Preamble owns the rows it has gathered. */
#pragma once

#include "replay/line.h"
#include "sim/sim.h"

/* Zero says nothing. */
typedef struct {
    bool has_seed;
    bool has_place; /* a room or a tile is named */
    bool exact;     /* a state, or a checkpoint before any command: no other start can be meant */
    bool carried_state;
    bool other_rules; /* it names rules that are not ours */
    Seed seed;
    Ledger *state; /* or NULL for a new world */
} Preamble;

static inline bool preamble_takes(LineKind kind) {
    return kind >= LINE_FORMAT && kind <= LINE_STATE;
}

bool preamble_add(Preamble *preamble, const Line *line, Error *error);
/* As playback_begin. */
Sim *preamble_begin(Preamble *preamble, const Seed *seed, Sim *saved, Error *error);
void preamble_free(Preamble *preamble);
