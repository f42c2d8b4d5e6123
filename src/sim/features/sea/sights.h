/* What lives in the open water of a room, to be watched: a function of the seed, the room and its
 * tide. Only how it answers the boat is kept. */
#pragma once

#include "base/codec.h"
#include "content/sea.h"
#include "sim/sim.h"

enum {
    FLIGHT_TICKS = 6 * TICKS_PER_SECOND, /* until birds that were put up have settled */
    ESCORT_JOINS = 2 * TICKS_PER_SECOND,
    ESCORT_MAX = 6 * TICKS_PER_SECOND,
};

typedef struct {
    SightKind kind;
    TilePoint tile; /* the middle of its water */
    int32_t tick;   /* of its round */
    uint32_t looks; /* any bits, the same all tide */
} Sight;

typedef struct {
    int32_t interest; /* of dolphins, in ticks: it grows while the boat is quick in their waters */
    bool escorted;    /* they are racing it */
    TilePoint raft;   /* of the birds last put up... */
    int32_t flight;   /* ...and the ticks until they settle */
} Company;

Sight sight_in(const Sim *sim, RoomPoint room);

/* For sea.c. */
void sights_code(Codec *codec, Company *company);
void sights_tick(Sim *sim);
