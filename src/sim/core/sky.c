#include "sim/core/sky.h"

#include "sim/core/private.h"

enum {
    DAY_MINUTES = 24 * 60,
    MINUTE_TICKS = DAY_TICKS / DAY_MINUTES,
    MORNING = 7 * 60 * MINUTE_TICKS, /* a world begins then, and so does a day after a rest */
    DAWN = 4 * 60 * MINUTE_TICKS,
    EARLIEST_DUSK = 19 * 60 * MINUTE_TICKS,
    TWILIGHT_TICKS = 2 * 60 * MINUTE_TICKS,
    SPELL_TICKS = 80 * TICKS_PER_SECOND, /* of one weather */
    EASING_TICKS = 12 * TICKS_PER_SECOND,
    FAIR_SPELLS_AT_FIRST = 2,
};

static int64_t clock_of(const Sim *sim) {
    return sim->tick + sim->slept + MORNING;
}

static int32_t ramp(int64_t ticks, int64_t length) {
    return (int32_t)(CLAMP(ticks, 0, length) * SKY_FULL / length);
}

static int32_t daylight_of(const Sim *sim) {
    int64_t clock = clock_of(sim);
    Random day = random_at(sim->seed.number, STREAM_SKY, clock / DAY_TICKS, 0);
    int64_t dusk = EARLIEST_DUSK + random_between(&day, 0, 90 * MINUTE_TICKS);
    return ramp(clock % DAY_TICKS - DAWN, TWILIGHT_TICKS) -
           ramp(clock % DAY_TICKS - dusk, TWILIGHT_TICKS);
}

static int32_t is_foul(const Sim *sim, int64_t spell) {
    Random weather = random_at(sim->seed.number, STREAM_SKY, spell, 1);
    return spell >= FAIR_SPELLS_AT_FIRST && random_below(&weather, 4) == 0;
}

Sky sky_now(const Sim *sim) {
    int64_t clock = clock_of(sim);
    Sky sky = {.day = clock / DAY_TICKS + 1, .minute = (int32_t)(clock % DAY_TICKS / MINUTE_TICKS)};
    if (sim_outdoors(sim)) {
        int64_t spell = (clock - MORNING) / SPELL_TICKS;
        int32_t eased = ramp((clock - MORNING) % SPELL_TICKS, EASING_TICKS);
        sky.daylight = daylight_of(sim);
        sky.glow = 2 * MIN(sky.daylight, SKY_FULL - sky.daylight);
        sky.foulness = is_foul(sim, spell) * eased + is_foul(sim, spell - 1) * (SKY_FULL - eased);
    }
    return sky;
}

int64_t sky_ticks_to_morning(const Sim *sim) {
    return daylight_of(sim) == SKY_FULL ? 0 : floor_modulo(MORNING - clock_of(sim), DAY_TICKS);
}
