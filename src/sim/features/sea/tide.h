/* What floats in a room and what lives there both change with its tide. Each room's turns at a
 * time of its own, so the sea never changes all at once. */
#pragma once

#include "sim/core/sky.h"
#include "sim/features/sea/wind.h"

enum { TIDE_TICKS = DAY_TICKS, TIDE_FADE_TICKS = 90 };

typedef struct {
    int64_t number;
    int32_t age; /* ticks */
} Tide;

static inline Tide tide_of(const Sim *sim, RoomPoint room) {
    int64_t clock = sea_clock(sim) +
                    (int64_t)(hash_point(sea_key(sim, DRAW_TIDE), room.gx, room.gy) % TIDE_TICKS);
    return (Tide){clock / TIDE_TICKS, (int32_t)(clock % TIDE_TICKS)};
}

/* The same draws for as long as that tide lasts. */
static inline Random tide_random(const Sim *sim, RoomPoint room, SeaDraw draw) {
    uint64_t place = hash_point(sea_key(sim, draw), room.gx, room.gy);
    return random_seeded(hash_mix(place, (uint64_t)tide_of(sim, room).number), place);
}
