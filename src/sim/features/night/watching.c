/* A tick of the wonders round the player: each nature is one rule. */
#include "sim/features/night/night.h"

enum {
    LAMP_TILES = 2,
    SCATTERING = 8, /* of the lure, in a tick of walking */
    SILK_TICKS = DAY_TICKS / 8,
    STAR_TICKS = 45 * TICKS_PER_SECOND, /* one falls at some time in each */
    STARS_LYING_MAX = 2,
    STARTLE_TILES = 2,
    FLITS = 3,
    LOST_TILES = 18,
};

static void tell(Sim *sim, NightMoment moment, WonderId wonder, TilePoint tile) {
    sim_emit(sim, EVENT_NIGHT, tile, (int32_t)moment, (int32_t)wonder);
}

static void give(Sim *sim, WonderId wonder, TilePoint tile) {
    finds_add(&night_of(sim)->finds, (Find){wonder, tile});
    tell(sim, wonder == WONDER_STAR ? NIGHT_STAR_LANDS : NIGHT_GIVES, wonder, tile);
}

static bool is_out_here(const Sim *sim, WonderId wonder, Sky sky) {
    return haunt_holds(WONDERS[wonder].haunt, sim_tile_at(sim, sim_tile(sim)).biome, sky);
}

static bool is_by_a_lamp(const Sim *sim) {
    TileArea area = tile_surroundings(sim_tile(sim), LAMP_TILES, LAMP_TILES);
    for (int32_t i = 0; i < area_count(area); i++) {
        TilePoint tile = area_tile(area, i);
        if (OBJECTS[sim_tile_at(sim, tile).object].light > 0) {
            return true;
        }
    }
    return false;
}

/* What a tick of standing still counts for. */
static int32_t patience(const Sim *sim) {
    return sim_has_relic(sim, RELIC_MASK) ? 2 : 1;
}

/* In the boat the lantern is put away. */
static void gather_moths(Sim *sim, Night *night, Sky sky) {
    if (sim->player.moving || sim->player.rowing || !is_out_here(sim, WONDER_MOTHS, sky)) {
        night->lure = MAX(night->lure - SCATTERING, 0);
        return;
    }
    TilePoint tile = sim_tile(sim);
    int32_t moths = night->lure / MOTH_LURE;
    if (moths < MOTHS_MAX) {
        night->lure += (1 + is_by_a_lamp(sim)) * patience(sim);
        night->lure = MIN(night->lure, MOTHS_MAX * MOTH_LURE);
        if (night->lure / MOTH_LURE > moths) {
            tell(sim, NIGHT_MOTH, WONDER_MOTHS, tile);
        }
    } else if (sighting_clock(sim) >= night->silk_due) {
        night->silk_due = sighting_clock(sim) + SILK_TICKS;
        night_note(sim, WONDER_MOTHS, tile);
        if (finds_count_near(&night->finds, WONDER_MOTHS, tile) == 0 &&
            finds_choose_tile(sim, &night->finds, (Placing){1, 2, .toward = {0, 8}}, &tile)) {
            give(sim, WONDER_MOTHS, tile);
        }
    }
}

static void drop_stars(Sim *sim, Night *night, Sky sky) {
    int64_t clock = sighting_clock(sim);
    if (night->falling > 0) {
        if (--night->falling == 0) {
            give(sim, WONDER_STAR, night->landing);
            night->landing = (TilePoint){0, 0};
        }
    } else if (haunt_hash(sim, ROW_NIGHT_FIND, clock / STAR_TICKS, INT64_MAX) % STAR_TICKS ==
                   (uint64_t)(clock % STAR_TICKS) &&
               is_out_here(sim, WONDER_STAR, sky) &&
               finds_count_near(&night->finds, WONDER_STAR, sim_tile(sim)) < STARS_LYING_MAX &&
               finds_choose_tile(sim, &night->finds, (Placing){5, 16, .in_room = true},
                                 &night->landing)) {
        night->falling = FALLING_TICKS;
        tell(sim, NIGHT_STAR_FALLS, WONDER_STAR, night->landing);
    }
}

/* It goes on away from the player, or if it has gone far enough or cannot, gives and is gone. */
static void lead_on(Sim *sim, Night *night) {
    Chase *chase = &night->chase;
    TilePoint here = sim_tile(sim);
    Placing onward = {5, 8, .toward = {chase->to.x - here.x, chase->to.y - here.y}};
    chase->from = chase->to;
    if (chase->flits < FLITS && finds_choose_tile(sim, &night->finds, onward, &chase->to)) {
        chase->flits++;
        chase->left = FLITTING_TICKS;
        tell(sim, NIGHT_FLITS, chase->wonder, chase->from);
    } else {
        give(sim, chase->wonder, chase->to);
        night_note(sim, chase->wonder, chase->to);
        *chase = (Chase){0};
    }
}

static void follow(Sim *sim, Night *night) {
    Chase *chase = &night->chase;
    int64_t distance = tile_distance(sim_tile(sim), chase->to);
    if (distance > LOST_TILES) {
        *chase = (Chase){0};
    } else if (chase->left > 0) {
        chase->left--;
    } else if (distance <= STARTLE_TILES) {
        lead_on(sim, night);
    }
}

static void meet(Sim *sim, Night *night, Sighting met) {
    Nature nature = WONDERS[met.wonder].nature;
    if (nature == NATURE_SHY && night_is_near_shy(sim, met.tile) && night->still >= SHOWING_TICKS) {
        if (night->still == SHOWING_TICKS) {
            tell(sim, NIGHT_SHOWS, met.wonder, met.tile);
        }
        night_note(sim, met.wonder, met.tile);
    } else if (nature == NATURE_LEADS && !night->chase.wonder &&
               tile_distance(sim_tile(sim), met.tile) <= STARTLE_TILES) {
        sighting_spend(sim, met.tile);
        night->chase = (Chase){met.wonder, .to = met.tile};
        lead_on(sim, night);
    }
}

void night_tick(Sim *sim) {
    Night *night = night_of(sim);
    if (!sim_outdoors(sim)) {
        return;
    }
    Sky sky = sky_now(sim);
    bool wondrous = sky.daylight < SKY_FULL || sky.foulness > 0;
    night->still =
        sim->player.moving || !wondrous ? 0 : MIN(night->still + patience(sim), SHOWING_TICKS + 1);
    gather_moths(sim, night, sky);
    drop_stars(sim, night, sky);
    if (night->chase.wonder) {
        follow(sim, night);
    }
    TileArea near = tile_surroundings(sim_tile(sim), SHY_TILES, SHY_TILES);
    PatchPoint patch;
    Sighting met;
    for (int32_t i = 0; wondrous && patch_next(near, &i, &patch);) {
        if (sighting_in(sim, patch, sky, &met) && met.out) {
            meet(sim, night, met);
        }
    }
}
