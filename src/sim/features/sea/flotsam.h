/* What drifts on open water and washes up on beaches, to be had by passing over it. It is a
 * function of the seed, the room and its tide; a ROW_SEA_FIND says which pieces have been taken. */
#pragma once

#include "content/sea.h"
#include "sim/feature.h"

enum { FLOTSAM_MAX = 6 }; /* in a room */

typedef struct {
    FlotsamKind kind;
    TilePoint tile;
    int32_t slot; /* below FLOTSAM_MAX */
    bool ashore;
} Flotsam;

typedef struct {
    Flotsam list[FLOTSAM_MAX];
    size_t count;
} Drift;

/* What is still to be had in that outdoor room. */
Drift flotsam_in(const Sim *sim, RoomPoint room);

/* For sea.c. */
bool flotsam_row_is_valid(const Sim *sim, Row row);
void flotsam_tick(Sim *sim);
