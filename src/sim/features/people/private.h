/* What the people's files share, grouped by the file that defines it. */
#pragma once

#include "sim/features/people/people.h"

enum { PEDLAR_STEP_TICKS = 32 };

typedef struct {
    bool present;
    TilePoint origin, tile;
    Direction heading; /* that brought them to `tile` */
    int32_t ticks;     /* left of that step */
} Pedlar;

static inline Pedlar *pedlar_of(const Sim *sim) {
    return sim_state(sim, &PEOPLE_FEATURE);
}

/* persons.c */
bool person_row_is_valid(const Sim *sim, Row row);

/* pedlar.c */
void pedlar_code(Codec *codec, Sim *sim);
void pedlar_enter_room(Sim *sim, const RoomPoint *before);
void pedlar_tick(Sim *sim);

/* neighbours.c */
Who neighbour_who(Row row);
bool neighbour_row_is_valid(const Sim *sim, Row row);
bool neighbours_consider(const Sim *sim, Prospect *prospect);
void neighbours_invite(Sim *sim, const Prospect *prospect);
