/* What night and rain bring. Most wonders stand where sightings.h puts them, and cost nothing until
 * the player is near; the state here is only what is going on round the player. */
#pragma once

#include "sim/feature.h"
#include "sim/features/night/finds.h"
#include "sim/features/night/sightings.h"

/* The subject of EVENT_NIGHT. Its amount is a WonderId. */
typedef enum {
    NIGHT_NOTED, /* in the journal, for the first time */
    NIGHT_MOTH,  /* one more has come */
    NIGHT_STAR_FALLS,
    NIGHT_STAR_LANDS,
    NIGHT_SHOWS, /* a shy one does its turn */
    NIGHT_FLITS, /* a leader goes on */
    NIGHT_GIVES, /* something is left at the tile */
} NightMoment;

enum {
    SHY_TILES = 4,
    TRUSTING_TICKS = 50, /* of standing still, after which a shy one looks out... */
    SHOWING_TICKS = 110, /* ...and does its turn */
    MOTHS_MAX = 6,
    MOTH_LURE = 80, /* for each; a tick of standing still adds 1, or by a lamp 2 */
    FALLING_TICKS = 96,
    FLITTING_TICKS = 56,
};

/* A leader that is being followed. */
typedef struct {
    WonderId wonder; /* WONDER_NONE if there is none */
    TilePoint from, to;
    int32_t flits; /* so far */
    int32_t left;  /* ticks of this one */
} Chase;

typedef struct {
    IdSet noted;
    int32_t still; /* ticks, up to SHOWING_TICKS + 1; 0 in fair daylight */
    int32_t lure;
    int64_t silk_due; /* by sighting_clock */
    int32_t falling;  /* ticks until a star lands, or 0 */
    TilePoint landing;
    Chase chase;
    Finds finds;
} Night;

extern const Feature NIGHT_FEATURE;

/* NULL in wander. */
static inline Night *night_of(const Sim *sim) {
    return sim_state(sim, &NIGHT_FEATURE);
}

static inline bool night_is_near_shy(const Sim *sim, TilePoint tile) {
    return tile_distance(sim_tile(sim), tile) <= SHY_TILES;
}

bool night_has_noted(const Sim *sim, WonderId wonder);
/* Where and when it is out, and what it asks: all that is needed, and nothing else. */
Speech night_hint(WonderId wonder);

/* For the feature's own files. */
void night_note(Sim *sim, WonderId wonder, TilePoint tile);
void night_tick(Sim *sim);
