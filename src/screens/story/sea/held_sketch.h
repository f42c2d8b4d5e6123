/* Which sketch the player has out, to hold against the land and the map. */
#pragma once

#include "sim/features/sketches/sketches.h"

/* That of the errand being followed; else the newest of those whose range the player is in; else
 * one that the next tower waits on, when there is nothing else to do for it. False in wander. */
bool held_sketch(const Sim *sim, Sketch *sketch);

enum { GLIMPSE_TICKS = 5 * TICKS_PER_SECOND };

/* Which one lies over the play screen. A plain value; zero is none. */
typedef struct {
    TilePoint tile;    /* its cross */
    int64_t until;     /* the tick at which it is put away */
    uint64_t glimpsed; /* a bit for each that has been out, by its number */
} Holding;

void holding_glimpse(Holding *holding, const Sim *sim, const Sketch *sketch);
/* Call for each frame. The held sketch stays out if the player is after it, and otherwise has one
 * glimpse. Whichever is out stays so while they are by the ground that it shows. */
bool holding_update(Holding *holding, const Sim *sim, Sketch *sketch);
