/* What using a tile would do. The prompt, the building preview and the use itself all ask here, so
 * they cannot disagree. The right tool is taken up by itself; the hotbar matters for building and
 * for berries. */
#pragma once

#include "sim/sim.h"

/* One of those that a feature keeps: an animal, a person. */
typedef struct {
    const Feature *feature; /* NULL for none */
    int32_t index;
} Being;

typedef struct {
    Verb verb;       /* VERB_NONE if there is nothing to do */
    TilePoint tile;  /* for something large, its own tile */
    ObjectId object; /* to be used, built or taken up */
    Being being;     /* if that is the target, rather than the tile */
    bool on_oneself;
    bool walked_to; /* for `perform`: it ends a COMMAND_VISIT */
    Cost cost;
    bool possible;
    Saying label; /* "Chop oak"; if not possible, why: "Needs a pick" */
    const VerbRule *rule;
} Prospect;

/* For COMMAND_USE: the tile in front of the player, or a usable one just beside that. */
Prospect sim_prospect(const Sim *sim);
/* For COMMAND_VISIT, and the mouse hovering: as if the player stood beside that tile. */
Prospect sim_prospect_at(const Sim *sim, TilePoint tile);
