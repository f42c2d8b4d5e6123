/* Fishing: a cast, a short wait, a bite that is struck with the button, and the game of fight.h.
 * Moving, or using anything, winds the line in. */
#pragma once

#include "sim/feature.h"
#include "sim/features/fishing/fight.h"
#include "sim/features/fishing/waters.h"

typedef enum {
    LINE_IN,
    LINE_FLYING,
    LINE_WAITING,
    LINE_BITTEN,
    LINE_HOOKED,
    LINE_LANDED, /* the catch is held up */
    LINE_PHASE_COUNT
} LinePhase;

/* The subject of EVENT_FISHING. Its tile is the float's. */
typedef enum {
    FISHING_SPLASH, /* the float comes down */
    FISHING_NIBBLE,
    FISHING_BITE,
    FISHING_HOOKED,
    FISHING_CLICK, /* of the reel, as the fish comes nearer; amount is `gained` */
    FISHING_SLIP,  /* it has left the ring */
    FISHING_LEAP,
    FISHING_LOST,   /* amount is how many have been, running */
    FISHING_CAUGHT, /* amount is its Feats */
} FishingMoment;

typedef enum { FEAT_FIRST = 1 << 0, FEAT_RECORD = 1 << 1, FEAT_CLEAN = 1 << 2 } Feat;

enum {
    FLYING_TICKS = 34,
    BITTEN_TICKS = 90,
    LANDED_TICKS = 150,
    HOOKED_KEPT = 8, /* more than can be hooked in a rise's life */
    MISSES_MAX = 99,
};

typedef struct {
    LinePhase phase;
    int32_t left; /* ticks of it; not counted while hooked */
    TilePoint tile;
    int32_t rise; /* the key of the one that was cast to, or 0 */
    int32_t heft;
    int32_t size; /* centimetres */
    bool reeling; /* on the last tick */
    Fight fight;  /* its catch is chosen with the cast */
} FishingLine;

typedef struct {
    int32_t count, longest;
    bool clean; /* one was landed that never left the ring */
} CatchRecord;

typedef struct {
    FishingLine line;
    int32_t ease;
    int32_t misses;              /* since the last catch or change of ease */
    int32_t hooked[HOOKED_KEPT]; /* the keys of rises, the newest first */
    CatchRecord records[CATCH_COUNT];
    bool pulled; /* by this tick's command; false between steps */
} Fishing;

extern const Feature FISHING_FEATURE;

/* NULL in wander. */
static inline Fishing *fishing_of(const Sim *sim) {
    return sim_state(sim, &FISHING_FEATURE);
}

static inline bool line_is_out(const FishingLine *line) {
    return line->phase != LINE_IN && line->phase != LINE_LANDED;
}

/* False if what is in hand has a use of its own at the water: a bridge, the sail, berries. */
bool fishing_has_hands_free(const Sim *sim);
bool fishing_has_caught(const Sim *sim, CatchId catch);
int32_t fishing_kinds_caught(const Sim *sim);
/* Where and when it bites: all that is asked, and nothing else. */
Speech fishing_hint(CatchId catch);
/* Whether a good player would give COMMAND_REEL now, rather than wait. */
bool fishing_should_reel(const Sim *sim);
