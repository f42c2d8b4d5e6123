/* The simulation: step(state, command) gives events. It has no clock, file, float or window, so the
 * same commands give the same state everywhere. A Sim owns its ledger and its world. Anyone may
 * read its fields; only sim_step changes them. */
#pragma once

#include "base/random.h"
#include "gen/seed.h"
#include "sim/command.h"
#include "sim/event.h"
#include "world/world.h"

enum {
    WALK_STEPS_MAX = 1024,
    ANIMALS_MAX = 32,
    REGROWTHS_MAX = 32,
    ROUTE_POINTS_MAX = 1024,
    BEACON_WOOD = 5,
    EXPEDITION_BEACONS = 3, /* the summary comes after this many */
};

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
    int32_t items[ITEM_COUNT];
    Walk walk;
} Player;

/* One cycle of the walk: two footsteps. */
enum { STRIDE_SUBPIXELS = 44 * SUBPIXELS };

typedef struct {
    TilePoint home;   /* where this world was begun: at the camp, or a place code's arrival */
    TilePoint origin; /* where the open clue was given */
    TilePoint beacon; /* the one sought */
    int32_t leg;      /* beacons of the chain that are lit */
    int32_t lit;      /* those, and any others */
    int64_t expedition_ticks, expedition_rooms; /* as the third was lit; 0 until then */
} Quest;

/* A bit for each id found. */
typedef struct {
    uint32_t biomes, animals, friends, landmarks, relics;
    uint32_t verbs; /* used at least once, for prompts */
    int64_t steps;
} Journal;

typedef enum { MOOD_RESTING, MOOD_WANDERING, MOOD_FLEEING, MOOD_LURED, MOOD_COUNT } Mood;

typedef struct {
    AnimalId kind; /* ANIMAL_NONE in a free slot */
    RoomPoint home;
    Position position;
    Direction heading;
    Mood mood;
    int32_t patience; /* ticks until it thinks again */
    bool faces_right;
} Animal;

typedef struct {
    Place place;
    ObjectId object;
    int64_t due; /* tick */
} Regrowth;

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
    Seed seed;
    int64_t tick;
    int64_t slept; /* ticks that the sky is ahead by resting */
    Random gameplay, wildlife;
    Player player;
    Quest quest;
    Journal journal;
    Animal animals[ANIMALS_MAX];
    int32_t regrowth_count;
    Regrowth regrowths[REGROWTHS_MAX];
    bool pointing;
    TilePoint pointer;
    TilePoint noticed; /* the last landmark come near */
    Route route;

    /* Not saved. */
    int64_t explored; /* rooms */
    Ledger *ledger;
    World *world;
    Events events; /* of the last step */
} Sim;

Sim *sim_create(const Seed *seed);
/* Takes the ledger, even on failure. Checks the range of everything in it. */
Sim *sim_restore(Ledger *ledger, Error *error);
void sim_destroy(Sim *sim);
/* Whether sim_restore would accept the Sim as last committed, given that it accepts all of the
 * ledger but the rows in `changes`. */
bool sim_would_restore(const Sim *sim, const Ledger *changes);

/* Any command is safe: one that cannot be done gives EVENT_REFUSED. */
const Events *sim_step(Sim *sim, Command command);

/* Brings the ledger up to date with the fields above, and returns it: it then holds all of the
 * state. */
Ledger *sim_commit(Sim *sim);
uint64_t sim_digest(Sim *sim);

static inline TilePoint sim_tile(const Sim *sim) {
    return position_tile(sim->player.position);
}

/* The player's tile, or underground the one before the cave's mouth: for place codes and maps. */
TilePoint sim_surface_tile(const Sim *sim);
