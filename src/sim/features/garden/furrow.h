/* A furrow is a line of beds, east to west as they are drawn, or north to south where a bed has
 * none on either hand. One click sows or harvests all of it. */
#pragma once

#include "sim/feature.h"

static inline Direction furrow_reversed(Direction direction) {
    return (direction + DIRECTION_COUNT / 2) % DIRECTION_COUNT;
}

/* EAST or SOUTH. */
Direction furrow_direction(const Sim *sim, TilePoint bed);
/* If the player walked up to do that, sends them on to the nearest bed that wants the same. */
void furrow_go_on(Sim *sim, const Prospect *done);
