/* What a companion does of its own accord: it notices something, goes there, and works at it.
 * Errands are earned by the player's steps, so that there is nothing to gain by waiting. */
#include "sim/features/companions/private.h"

#include "world/explored.h"

enum {
    LOOK_TICKS = 20, /* between looks round */
    ERRAND_SPEED = SUBPIXELS * 3,
    WITNESS_PIXELS = 3 * TILE_PIXELS,
    EARSHOT_ROOMS = 2,
    UNHEARD_ROOMS = 8, /* fewer are not worth sitting up for */
};

static bool is_soft(const Sim *sim, TilePoint at) {
    Tile tile = sim_tile_at(sim, at);
    return tile.object == OBJECT_NONE && tile_footing(tile) == FOOTING_FREE;
}

static bool is_deep(const Sim *sim, TilePoint at) {
    Tile tile = sim_tile_at(sim, at);
    return tile.ground == GROUND_DEEP && tile_footing(tile) == FOOTING_WATER;
}

static bool is_shallow(const Sim *sim, TilePoint at) {
    Tile tile = sim_tile_at(sim, at);
    return tile.ground == GROUND_SHALLOW && tile_footing(tile) == FOOTING_WATER;
}

static bool is_undergrowth(const Sim *sim, TilePoint at) {
    ObjectId object = sim_tile_at(sim, at).object;
    return object == OBJECT_FLOWERS || object == OBJECT_FERN || object == OBJECT_LEAVES;
}

static bool find_bush(const Sim *sim, TilePoint beside, TilePoint *bush) {
    for (Direction side = NORTH; side < DIRECTION_COUNT; side += 2) {
        *bush = tile_toward(beside, side);
        if (sim_tile_at(sim, *bush).object == OBJECT_BERRY_BUSH) {
            return true;
        }
    }
    return false;
}

static bool is_by_a_bush(const Sim *sim, TilePoint at) {
    TilePoint bush;
    return find_bush(sim, at, &bush) && tile_footing(sim_tile_at(sim, at)) == FOOTING_FREE;
}

static bool is_new_country(const Sim *sim, TilePoint at) {
    if (sim->player.moving || !sim_outdoors(sim) ||
        tile_footing(sim_tile_at(sim, at)) != FOOTING_FREE) {
        return false;
    }
    RoomPoint room = tile_room(at);
    int32_t unheard = 0;
    for (int32_t y = -EARSHOT_ROOMS; y <= EARSHOT_ROOMS; y++) {
        for (int32_t x = -EARSHOT_ROOMS; x <= EARSHOT_ROOMS; x++) {
            RoomPoint other = {room.gx + x, room.gy + y};
            unheard += room_in_world(other) && !explored_has(sim->ledger, OUTDOORS, other);
        }
    }
    return unheard >= UNHEARD_ROOMS;
}

static void bring_find(Sim *sim, const Beast *beast) {
    const Stack *finds = COMPANIONS[beast->id].finds;
    int32_t count = 1;
    while (count < COMPANION_FINDS_MAX && finds[count].count > 0) {
        count++;
    }
    inventory_gain(sim, beast->mark, finds[companions_of(sim)->kept[beast->id].errands % count]);
}

static void pick_bush(Sim *sim, const Beast *beast) {
    Prospect prospect = {.object = OBJECT_BERRY_BUSH};
    if (find_bush(sim, beast->mark, &prospect.tile)) {
        prospect_spend_object(sim, &prospect);
    }
}

static void listen_out(Sim *sim, const Beast *beast) {
    discovery_reveal(sim, beast->mark, EARSHOT_ROOMS);
}

typedef struct {
    TileTest *suits;
    void (*finish)(Sim *sim, const Beast *beast);
    int32_t least, most; /* tiles from the player */
    int32_t work_ticks;
    bool wants_witness;
} Errand;

static const Errand ERRANDS[] = {
    [HELP_DIGS] = {is_soft, bring_find, 4, 8, 80, true},
    [HELP_DIVES] = {is_deep, bring_find, 2, 7, 110, false},
    [HELP_FISHES] = {is_shallow, bring_find, 1, 6, 100, false},
    [HELP_PICKS] = {is_by_a_bush, pick_bush, 0, 5, 30, false},
    [HELP_SNUFFLES] = {is_undergrowth, bring_find, 1, 5, 70, false},
    [HELP_LISTENS] = {is_new_country, listen_out, 1, 2, 70, false},
};

void errand_look_for(Sim *sim) {
    Companions *companions = companions_of(sim);
    Beast *beast = &companions->along;
    const Errand *errand = &ERRANDS[COMPANIONS[beast->id].help];
    if (errand->suits && companions->steps_owed == 0 && sim->tick % LOOK_TICKS == 0 &&
        companions->guest.beast.id == COMPANION_NONE &&
        beast_choose_mark(sim, beast, sim_tile(sim), errand->least, errand->most, errand->suits)) {
        /* One that is given up costs only part of the walk to the next. */
        companions->steps_owed = COMPANIONS[beast->id].errand_steps / 2;
        following_do(companions, DOING_SEEKING);
        beast_tell(sim, beast, COMPANION_SCENTS);
    }
}

void errand_tick(Sim *sim) {
    Companions *companions = companions_of(sim);
    Beast *beast = &companions->along;
    const Errand *errand = &ERRANDS[COMPANIONS[beast->id].help];
    if (companions->doing == DOING_SEEKING) {
        Going going = beast_go(sim, beast, beast->mark, ERRAND_SPEED);
        if (going != GOING) {
            following_do(companions, going == ARRIVED ? DOING_POINTING : DOING_FOLLOWING);
        }
    } else if (companions->doing == DOING_POINTING) {
        if (!errand->wants_witness || beast_distance(sim, beast->position) <= WITNESS_PIXELS) {
            following_do(companions, DOING_WORKING);
            beast_tell(sim, beast, COMPANION_WORKS);
        } else if (beast->ticks >= BEAST_TICKS_MAX / 3) {
            following_do(companions, DOING_FOLLOWING);
        }
    } else if (beast->ticks >= errand->work_ticks) {
        int32_t *errands = &companions->kept[beast->id].errands;
        errand->finish(sim, beast);
        *errands += *errands < INT32_MAX;
        companions->steps_owed = COMPANIONS[beast->id].errand_steps;
        following_do(companions, DOING_DELIGHTED);
        beast_tell(sim, beast, COMPANION_FINDS);
    }
}
