/* The simulation: step(state, command) gives events. It has no clock, file, float, window or
 * language, so the same commands give the same state everywhere. A Sim holds what every mode has,
 * and owns its ledger, its world and the states of its features (see feature.h). Anyone may read
 * them; only sim_step changes them. */
#pragma once

#include "base/id_set.h"
#include "base/random.h"
#include "gen/seed.h"
#include "sim/command.h"
#include "sim/event.h"
#include "world/world.h"

enum {
    /* Recordings name this. Raise it whenever a command of the story comes to do anything else than
     * it did. The rules of wander never change. */
    RULES_VERSION = 2,

    WALK_STEPS_MAX = 1024,
    ROUTE_POINTS_MAX = 1024,
    GOALS_MAX = 8,
    TALLIES_MAX = 16,
};

/* Saves hold these. */
typedef enum { MODE_WANDER = 0, MODE_STORY = 1, MODE_COUNT } ModeId;

typedef struct Feature Feature;
typedef struct VerbRule VerbRule;

/* A path being walked. */
typedef struct {
    bool active, run;
    bool use;         /* face and use `target` at the end */
    TilePoint target; /* as it was asked for */
    TilePoint next;   /* the tile whose middle the player is making for */
    int32_t pause;    /* ticks left of a stroke of the pick */
    int32_t count;
    uint8_t steps[WALK_STEPS_MAX]; /* Directions on from `next`, the last first */
} Walk;

typedef struct {
    Level level;
    Position position; /* of the feet */
    Direction facing;
    bool moving, running, rowing; /* on the last tick */
    int32_t stride;               /* subpixels walked, wrapping at STRIDE_SUBPIXELS */
    int32_t haste;                /* ticks left of a berry's speed */
    SlotId slot;
    Held hotbar[SLOT_COUNT];
    int32_t items[ITEM_COUNT];
    Walk walk;
} Player;

/* One cycle of the walk: two footsteps. */
enum { STRIDE_SUBPIXELS = 44 * SUBPIXELS };

/* What has been found. */
typedef struct {
    IdSet biomes, animals, friends, landmarks, relics;
    IdSet verbs;   /* used at least once, for tips */
    IdSet recipes; /* that had to be learned */
    int64_t steps;
} Journal;

typedef struct {
    TilePoint tile;
    bool jump; /* reached by travel: draw no line to it */
} RoutePoint;

/* The way walked outdoors, oldest first; older parts are thinned as it fills. */
typedef struct {
    int32_t count;
    RoutePoint points[ROUTE_POINTS_MAX];
} Route;

typedef struct {
    const Feature *feature;
    void *state;
} ActiveFeature;

typedef struct {
    Seed seed;
    ModeId mode;
    int64_t tick;
    int64_t slept; /* ticks that the sky is ahead by resting */
    Random gameplay;
    Player player;
    Journal journal;
    TilePoint home;    /* where this world was begun: at the camp, or a place code's arrival */
    TilePoint noticed; /* the last landmark come near */
    Route route;

    /* Not saved. */
    ActiveFeature *features; /* the core's own first; ends with a zero */
    const VerbRule **verbs;  /* theirs, in the order they are considered; ends with NULL */
    int64_t explored;        /* rooms */
    Ledger *ledger;
    World *world;
    Events events; /* of the last step */
} Sim;

/* A new world is in wander. */
Sim *sim_create(const Seed *seed);
/* Takes the ledger, even on failure. Checks the range of everything in it. */
Sim *sim_restore(Ledger *ledger, Error *error);
/* The same, in the place of a Sim of that seed. After a failure that one is as it was. */
bool sim_take_up(Sim *sim, Ledger *ledger, Error *error);
void sim_destroy(Sim *sim);
/* Whether sim_restore would accept the Sim as last committed, given that it accepts all of the
 * ledger but the rows in `changes`. */
bool sim_would_restore(const Sim *sim, const Ledger *changes);

/* Any command is safe: one that cannot be done gives EVENT_REFUSED. */
const Events *sim_step(Sim *sim, Command command);

/* Brings the ledger up to date with the fields, and returns it: it then holds all of the state. */
Ledger *sim_commit(Sim *sim);
uint64_t sim_digest(Sim *sim);

static inline TilePoint sim_tile(const Sim *sim) {
    return position_tile(sim->player.position);
}

static inline bool sim_outdoors(const Sim *sim) {
    return sim->player.level.kind == LEVEL_OUTDOORS;
}

/* The player's tile, or indoors the one before the entrance: for place codes and maps. */
TilePoint sim_surface_tile(const Sim *sim);

static inline Held sim_held(const Sim *sim) {
    return sim->player.hotbar[sim->player.slot];
}

bool sim_knows_recipe(const Sim *sim, RecipeId recipe);
/* How many of an item there are, or how many of a recipe could be built. */
int32_t sim_held_count(const Sim *sim, Held held);
/* Whether COMMAND_SELECT could put it in hand. */
bool sim_can_hold(const Sim *sim, Held held);

/* Something to do. */
typedef struct {
    TilePoint tile; /* on the player's level */
    ItemId wanted;  /* if the next thing is to gather that, rather than to go there */
    Saying line;    /* from where the player is: "Heron Light: north-east, 4 rooms away" */
    bool unpointed; /* it is for the player to find: `tile` means nothing */
} Goal;

typedef struct {
    Goal list[GOALS_MAX];
    size_t count;
} Goals;

/* The most pressing. Quick enough for every frame. */
Goal sim_goal(const Sim *sim);

/* Lines of the printed state, beyond those of every world. */
typedef struct {
    struct {
        const char *name;
        int64_t value;
        bool is_answer; /* it is printed as yes or no */
    } list[TALLIES_MAX];
    size_t count;
} Tallies;

Tallies sim_tallies(const Sim *sim);
