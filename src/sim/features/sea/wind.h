/* The wind, which is one over all the world and veers slowly, and the gusts that run before it.
 * Both are functions of the seed and the sky's clock, and nothing of them is stored. */
#pragma once

#include "sim/sim.h"

enum {
    TURN = 1024, /* angles run clockwise from north, and wrap at this */
    WIND_FULL = 256,
    GUST_RADIUS = 34, /* pixels */
    GUST_TICKS = 8 * TICKS_PER_SECOND,
    GUST_FADE_TICKS = 50, /* at each end of its life; it cannot be caught until half grown */
};

typedef struct {
    int32_t toward;
    int32_t strength; /* up to WIND_FULL, and never a calm */
} Wind;

typedef struct {
    PixelPoint middle;
    int32_t toward;
    int32_t age; /* ticks */
    int32_t id;  /* positive */
} Gust;

/* The sea's concerns, each with draws of its own on the sky's stream. */
typedef enum { DRAW_VEER = 1, DRAW_SHIFT, DRAW_GUST, DRAW_TIDE, DRAW_FLOTSAM, DRAW_SIGHT } SeaDraw;

static inline uint64_t sea_key(const Sim *sim, SeaDraw draw) {
    return hash_mix(hash_mix(hash_stream(sim->seed.number, STREAM_SKY), ROW_SEA), draw);
}

/* Ticks; a rest moves it on. */
static inline int64_t sea_clock(const Sim *sim) {
    return sim->tick + sim->slept;
}

static inline int32_t angle_of(Direction direction) {
    return (int32_t)direction * TURN / DIRECTION_COUNT;
}

/* The shorter way round from one to the other; clockwise is positive. */
static inline int32_t angle_between(int32_t from, int32_t to) {
    return (int32_t)floor_modulo(to - from + TURN / 2, TURN) - TURN / 2;
}

Wind wind_now(const Sim *sim);

typedef void GustVisitor(void *context, Gust gust);

/* Visits each gust that touches the area, and some beyond, whether over land or water. */
void wind_gusts(const Sim *sim, TileArea area, GustVisitor *visit, void *context);
/* The id of a gust that is blowing on that spot, or 0. */
int32_t wind_gust_at(const Sim *sim, PixelPoint spot);
