#include "sim/features/sea/wind.h"

#include "sim/core/sky.h"

enum {
    VEER_TICKS = 4 * 60 * TICKS_PER_SECOND, /* from one quarter to any other */
    SHIFT_TICKS = 20 * TICKS_PER_SECOND,    /* of the small shifts about that */
    SHIFT_MOST = TURN / 32,
    FAIR_STRENGTH = 208,

    /* Each cell of a lattice has one gust after another, which pass through it at half their age.
     */
    GUST_CELL_WIDTH = 272, /* pixels */
    GUST_CELL_HEIGHT = 208,
    GUST_TRAVEL = 360,
    SINE_ONE = 1024,
};

/* Bhaskara's approximation. */
static int64_t sine(int32_t angle) {
    int64_t half = TURN / 2;
    int64_t part = floor_modulo(angle, half);
    int64_t arch = part * (half - part);
    int64_t size = 16 * arch * SINE_ONE / (5 * half * half - 4 * arch);
    return floor_modulo(angle, TURN) < half ? size : -size;
}

/* Goes steadily from one random angle below `span` to the next, each `period`. */
static int32_t wander(uint64_t key, int64_t clock, int64_t period, uint32_t span) {
    int64_t knot = floor_divide(clock, period);
    int32_t from = (int32_t)(hash_mix(key, (uint64_t)knot) % span);
    int32_t to = (int32_t)(hash_mix(key, (uint64_t)knot + 1) % span);
    return from + (int32_t)(angle_between(from, to) * floor_modulo(clock, period) / period);
}

static int32_t toward_at(const Sim *sim, int64_t clock) {
    return (int32_t)floor_modulo(
        wander(sea_key(sim, DRAW_VEER), clock, VEER_TICKS, TURN) +
            wander(sea_key(sim, DRAW_SHIFT), clock, SHIFT_TICKS, 2 * SHIFT_MOST),
        TURN);
}

Wind wind_now(const Sim *sim) {
    return (Wind){toward_at(sim, sea_clock(sim)),
                  FAIR_STRENGTH + (WIND_FULL - FAIR_STRENGTH) * sky_now(sim).foulness / SKY_FULL};
}

static Gust gust_of_cell(const Sim *sim, int64_t x, int64_t y) {
    uint64_t cell = hash_point(sea_key(sim, DRAW_GUST), x, y);
    int64_t clock = sea_clock(sim) + (int64_t)(cell % GUST_TICKS);
    uint64_t bits = hash_mix(cell, (uint64_t)(clock / GUST_TICKS));
    Gust gust = {.age = (int32_t)(clock % GUST_TICKS), .id = (int32_t)(bits >> 34) + 1};
    gust.toward = toward_at(sim, sea_clock(sim) - gust.age);
    int64_t gone = (gust.age - GUST_TICKS / 2) * GUST_TRAVEL / GUST_TICKS;
    gust.middle.x = x * GUST_CELL_WIDTH + (int64_t)((bits & 0xffff) % GUST_CELL_WIDTH) +
                    gone * sine(gust.toward) / SINE_ONE;
    gust.middle.y = y * GUST_CELL_HEIGHT + (int64_t)((bits >> 16 & 0xffff) % GUST_CELL_HEIGHT) -
                    gone * sine(gust.toward + TURN / 4) / SINE_ONE;
    return gust;
}

void wind_gusts(const Sim *sim, TileArea area, GustVisitor *visit, void *context) {
    const int64_t reach = GUST_TRAVEL / 2 + GUST_RADIUS;
    int64_t left = floor_divide(area.x * TILE_PIXELS - reach, GUST_CELL_WIDTH);
    int64_t right = floor_divide((area.x + area.width) * TILE_PIXELS + reach, GUST_CELL_WIDTH);
    int64_t top = floor_divide(area.y * TILE_PIXELS - reach, GUST_CELL_HEIGHT);
    int64_t bottom = floor_divide((area.y + area.height) * TILE_PIXELS + reach, GUST_CELL_HEIGHT);
    for (int64_t y = top; y <= bottom; y++) {
        for (int64_t x = left; x <= right; x++) {
            visit(context, gust_of_cell(sim, x, y));
        }
    }
}

typedef struct {
    PixelPoint spot;
    int32_t id;
} Feeling;

static void feel(void *context, Gust gust) {
    Feeling *feeling = context;
    int64_t x = gust.middle.x - feeling->spot.x;
    int64_t y = gust.middle.y - feeling->spot.y;
    if (x * x + y * y <= (int64_t)GUST_RADIUS * GUST_RADIUS &&
        MIN(gust.age, GUST_TICKS - gust.age) >= GUST_FADE_TICKS / 2) {
        feeling->id = gust.id;
    }
}

int32_t wind_gust_at(const Sim *sim, PixelPoint spot) {
    Feeling feeling = {.spot = spot};
    wind_gusts(sim, tile_surroundings(pixel_tile(spot), 0, 0), feel, &feeling);
    return feeling.id;
}
