/* The one who comes along: at heel, at rest, or under the player. */
#include "sim/features/companions/private.h"

#include "sim/features/people/people.h"

enum {
    HEEL_PIXELS = 26,
    STIR_PIXELS = 44, /* it lets the player go this far before it gets up */
    DELIGHT_TICKS = 48,
    SLOWEST = SUBPIXELS * 5 / 4,
    FASTEST = SUBPIXELS * 6,
};

bool companions_may_enter(const Sim *sim) {
    return sim_outdoors(sim) || sim->player.level.kind == LEVEL_CAVE;
}

CompanionId companions_mount(const Sim *sim) {
    const Companions *companions = companions_of(sim);
    return companions && companions->saddled && sim_outdoors(sim) && !sim->player.rowing
               ? companions->along.id
               : COMPANION_NONE;
}

bool companions_afoot(const Sim *sim) {
    return companions_of(sim)->along.id != COMPANION_NONE && companions_may_enter(sim) &&
           companions_mount(sim) == COMPANION_NONE;
}

void following_do(Companions *companions, Doing doing) {
    companions->doing = doing;
    companions->along.ticks = 0;
}

void following_begin(Sim *sim, CompanionId id, Position position) {
    Companions *companions = companions_of(sim);
    companions->along = beast_at(id, position);
    companions->doing = DOING_FOLLOWING;
}

static bool is_taken(const Sim *sim, TilePoint tile) {
    Person person;
    return tile_equal(tile, sim_tile(sim)) || people_at(sim, tile, &person);
}

/* Beside the player if it can be, so that both are seen; never in front. */
Position following_heel(const Sim *sim) {
    static const int TURNS[] = {2, 6, 3, 5, 4};
    for (size_t i = 0; i < COUNT_OF(TURNS); i++) {
        TilePoint tile =
            tile_toward(sim_tile(sim), (sim->player.facing + (unsigned)TURNS[i]) % DIRECTION_COUNT);
        Footing footing = tile_footing(sim_tile_at(sim, tile));
        if (tile_in_world(tile) && footing == (sim->player.rowing ? FOOTING_WATER : FOOTING_FREE) &&
            !is_taken(sim, tile)) {
            return position_at(tile);
        }
    }
    return sim->player.position;
}

static void catch_up(Sim *sim) {
    Beast *beast = &companions_of(sim)->along;
    following_begin(sim, beast->id, following_heel(sim));
    beast_tell(sim, beast, COMPANION_CAUGHT_UP);
}

static void keep_up(Sim *sim, int64_t gap) {
    Companions *companions = companions_of(sim);
    int32_t speed = (int32_t)CLAMP((gap - HEEL_PIXELS / 2) * SUBPIXELS / 12, SLOWEST, FASTEST);
    if (gap <= HEEL_PIXELS) {
        if (!sim->player.moving) {
            following_do(companions, DOING_RESTING);
        }
    } else if (beast_go(sim, &companions->along, sim_tile(sim), speed) == BARRED) {
        catch_up(sim);
    }
}

/* One that is under anybody's feet moves to where it can be seen, and faced. */
static void rest(Sim *sim, int64_t gap) {
    Companions *companions = companions_of(sim);
    Beast *beast = &companions->along;
    if (gap > STIR_PIXELS) {
        following_do(companions, DOING_FOLLOWING);
    } else if (!sim->player.moving && (gap < TILE_PIXELS - 3 || is_taken(sim, beast_tile(beast)))) {
        beast_go(sim, beast, position_tile(following_heel(sim)), SUBPIXELS);
    } else if (beast->ticks < TICKS_PER_SECOND || sim->player.moving) {
        beast_face_player(sim, beast);
    }
}

void following_tick(Sim *sim) {
    Companions *companions = companions_of(sim);
    Beast *beast = &companions->along;
    if (beast->id == COMPANION_NONE) {
        return;
    }
    if (!companions_afoot(sim)) {
        following_begin(sim, beast->id, sim->player.position);
        beast->faces_right = DIRECTIONS[sim->player.facing].x > 0;
        return;
    }
    if (tile_distance(beast_tile(beast), sim_tile(sim)) > LEASH_TILES) {
        catch_up(sim);
    }
    int64_t gap = beast_distance(sim, beast->position);
    beast->ticks = MIN(beast->ticks + 1, BEAST_TICKS_MAX);
    if (companions->doing >= DOING_SEEKING) {
        errand_tick(sim);
    } else if (companions->doing == DOING_DELIGHTED) {
        beast_face_player(sim, beast);
        if (beast->ticks >= DELIGHT_TICKS) {
            following_do(companions, DOING_RESTING);
        }
    } else {
        (companions->doing == DOING_RESTING ? rest : keep_up)(sim, gap);
        errand_look_for(sim);
    }
}
