/* What the core offers to features, and to its own files, grouped by the file that defines it. */
#pragma once

#include "sim/core/prospect.h"
#include "sim/core/travel.h"

static inline Place sim_place(const Sim *sim, TilePoint tile) {
    return (Place){sim->player.level, tile};
}

static inline Tile sim_tile_at(const Sim *sim, TilePoint tile) {
    return world_tile(sim->world, sim->player.level, tile);
}

static inline const Generator *sim_generator(const Sim *sim) {
    return world_generator(sim->world);
}

static inline bool sim_has(const Sim *sim, ItemId item) {
    return sim->player.items[item] > 0;
}

static inline bool sim_has_relic(const Sim *sim, RelicId relic) {
    return id_set_has(&sim->journal.relics, relic);
}

/* Leaves the ground as it is. */
static inline void sim_put_object(Sim *sim, Place place, ObjectId object) {
    world_edit(sim->world, place, world_tile(sim->world, place.level, place.tile).ground, object);
}

/* event.c */
void sim_emit(Sim *sim, EventKind kind, TilePoint tile, int32_t subject, int32_t amount);
/* Adds a sentence to this step's message. */
void sim_say(Sim *sim, Saying saying);
void sim_refuse(Sim *sim, Saying reason);
/* Refuses what a player may not write. */
bool sim_accept_text(Sim *sim, const char *text, size_t limit);
void speech_add(Speech *speech, Saying saying);

/* features.c */
void goals_add(Goals *goals, Goal goal);
void tallies_add(Tallies *tallies, const char *name, int64_t value);
void tallies_add_answer(Tallies *tallies, const char *name, bool yes);

/* inventory.c */
void inventory_gain(Sim *sim, TilePoint from, Stack stack);
void inventory_gain_all(Sim *sim, TilePoint from, Cost stacks);
/* The first stack that the player is short of, or one with a count of 0. */
Stack inventory_lacks(const Sim *sim, Cost cost);
void inventory_pay(Sim *sim, Cost cost);
void inventory_learn(Sim *sim, TilePoint from, RecipeId recipe);

/* move.c */
bool move_can_enter(const Sim *sim, TilePoint tile);
/* Draws the feet back into the player's own tile, if they are partly on that neighbour. */
void move_off(Sim *sim, TilePoint tile);

/* discovery.c */
/* Carries the player that many subpixels, less than a tile, as far as nothing is in the way. */
void move_drift(Sim *sim, int32_t x, int32_t y);
/* Adds the rooms within that radius to the map. */
void discovery_reveal(Sim *sim, TilePoint middle, int32_t radius);

/* prospect.c */
/* It is possible if the player can pay its cost. Both return true, for `consider` to. */
bool prospect_allow(const Sim *sim, Prospect *prospect, Saying action);
bool prospect_deny(Prospect *prospect, Saying reason);
/* For a sentence whose one fact is the prospect's object. */
bool prospect_allow_object(const Sim *sim, Prospect *prospect, SentenceId action);
/* A `perform`: the object gives its yield and becomes what it leaves. */
void prospect_spend_object(Sim *sim, const Prospect *prospect);

/* travel.c */
/* `descent` is the floors gone down, for the event. */
void travel_arrive(Sim *sim, Place place, int32_t descent);
/* Whether a traveller could be set down there, so that nothing may be built on it. */
bool travel_arrives_at(const Sim *sim, TilePoint tile);

/* sky.c */
/* 0 in broad daylight. */
int64_t sky_ticks_to_morning(const Sim *sim);
