/* What the files of the simulation share among themselves, grouped by the file that defines it. */
#pragma once

#include "sim/path.h"
#include "sim/prospect.h"
#include "sim/sim.h"

/* The key of the rows that there is only one of. */
#define ONLY_ROW ((Place){OUTDOORS, {0, 0}})

static inline Place sim_place(const Sim *sim, TilePoint tile) {
    return (Place){sim->player.level, tile};
}

static inline Tile sim_tile_at(const Sim *sim, TilePoint tile) {
    return world_tile(sim->world, sim->player.level, tile);
}

static inline const Generator *sim_generator(const Sim *sim) {
    return world_generator(sim->world);
}

static inline bool sim_outdoors(const Sim *sim) {
    return sim->player.level.floor == 0;
}

static inline bool sim_has(const Sim *sim, ItemId item) {
    return sim->player.items[item] > 0;
}

static inline bool sim_has_relic(const Sim *sim, RelicId relic) {
    return (sim->journal.relics >> relic & 1) != 0;
}

/* Sets a bit of the journal; true if it was clear. */
static inline bool journal_note(uint32_t *bits, uint32_t id) {
    uint32_t old = *bits;
    *bits |= 1U << id;
    return *bits != old;
}

/* validate.c */
/* Of the ledger's rows, only those in `rows` are looked at. */
bool validate_state(const Sim *sim, const Ledger *rows, Error *error);

/* event.c */
void sim_emit(Sim *sim, EventKind kind, TilePoint tile, int32_t subject, int32_t amount);
/* Adds a sentence to this step's message. */
void sim_say(Sim *sim, const char *format, ...) PRINTF_LIKE(2);
void sim_refuse(Sim *sim, const char *reason);

/* inventory.c */
void inventory_gain(Sim *sim, TilePoint from, Stack stack);
void inventory_gain_all(Sim *sim, TilePoint from, Cost stacks);
/* The first stack that the player is short of, or one with a count of 0. */
Stack inventory_lacks(const Sim *sim, Cost cost);
void inventory_pay(Sim *sim, Cost cost);

/* move.c */
int32_t move_speed(const Sim *sim, bool run); /* subpixels a tick */
void move_in_direction(Sim *sim, Direction direction, bool run);
/* Goes as far along each axis as it can, by at most a tile. */
void move_by(Sim *sim, int32_t x, int32_t y);
/* Draws the feet back into the player's own tile, if they are partly on that neighbour. */
void move_off(Sim *sim, TilePoint tile);

/* walk.c */
void walk_begin(Sim *sim, TilePoint target, bool run, bool use);
void walk_tick(Sim *sim);

/* notice.c */
/* All that follows from the player having moved on foot since `before`. */
void notice_movement(Sim *sim, Position before);
void notice_arrival(Sim *sim);
void notice_reveal(Sim *sim, TilePoint middle, int32_t radius);

/* route.c */
void route_add(Route *route, TilePoint tile, bool jump);

/* travel.c */
void travel_arrive(Sim *sim, Place place);
void travel_to(Sim *sim, TilePoint tile);
void travel_to_floor(Sim *sim, TilePoint mouth, int32_t floor);
bool travel_arrives_at(const Sim *sim, TilePoint tile);

/* prospect.c */
/* The tiles that the object on, or standing over, that tile covers. */
TileArea prospect_extent(const Sim *sim, TilePoint tile);

/* use.c */
void use_prospect(Sim *sim, Prospect prospect);
void use_regrow(Sim *sim);

/* offer.c */
enum { WELL_VIEW_ROOMS = 6 };
void offer_relic(Sim *sim, TilePoint tile);
/* `line` is any number; it picks one of the kind's lines. */
void offer_history(Sim *sim, Landmark landmark, uint64_t line);
void offer_visit(Sim *sim, Landmark landmark, bool paid);
void offer_chest(Sim *sim, TilePoint tile);

/* quest.c */
void quest_begin(Sim *sim);
bool quest_wants_ember(const Sim *sim);
Cost quest_cost(const Sim *sim, TilePoint beacon);
void quest_light(Sim *sim, TilePoint beacon);

/* notes.c */
void notes_write_sign(Sim *sim, TilePoint tile, const char *text);
void notes_pin(Sim *sim, TilePoint tile, const char *text);
void notes_unpin(Sim *sim, TilePoint tile);

/* wildlife.c */
/* `before` is the room that the player walked in from, or NULL after any other arrival. */
void wildlife_enter_room(Sim *sim, const RoomPoint *before);
void wildlife_tick(Sim *sim);

/* sky.c */
/* 0 in broad daylight. */
int64_t sky_ticks_to_morning(const Sim *sim);
