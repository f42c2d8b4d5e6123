#include "verify/solve.h"

#include <stdlib.h>

#include "sim/core/path.h"
#include "sim/features/beacons/beacons.h"
#include "verify/flood.h"

enum {
    HOP_STEPS = 40, /* of a long path, for one click */
    WOOD_ROOMS = 2, /* how far to look for something to chop */
    TRIES_MAX = 500,
    JOURNEY_ROOMS_MAX = 2 * CHAIN_ROOMS_MAX, /* bounds the search, whatever a save claims */
    SEARCH_WIDENINGS = 3,
    USES_TO_CLEAR = 3, /* berries, then the bush, then the rock that it stood on */
};

typedef struct {
    const Sim *sim;
    SolverStep *step;
    void *context;
} Solver;

static void order(Solver solver, Command command) {
    solver.step(solver.context, command);
}

static void click(Solver solver, CommandKind kind, TilePoint tile) {
    order(solver, (Command){.kind = kind, .tile = tile, .run = true});
    while (solver.sim->player.walk.active) {
        order(solver, (Command){.kind = COMMAND_WAIT});
    }
}

static Means means_of(const Sim *sim) {
    const int32_t *items = sim->player.items;
    return (Means){items[ITEM_AXE] > 0, items[ITEM_PICK] > 0, items[ITEM_BOAT] > 0};
}

static bool is_open(const Sim *sim, TilePoint tile) {
    return path_passable(world_tile(sim->world, sim->player.level, tile), means_of(sim).boat);
}

/* The only dry way may be a long way round, so the search widens until it finds one. */
static Path find_way(const Sim *sim, TilePoint target) {
    PathQuery query = path_journey(sim->player.level, sim_tile(sim), target, means_of(sim));
    Path path = path_find(sim->world, query);
    for (int32_t widenings = 0; !path.reached && widenings < SEARCH_WIDENINGS; widenings++) {
        int32_t more = JOURNEY_MARGIN << widenings;
        TileArea *bounds = &query.bounds;
        *bounds = (TileArea){bounds->x - more, bounds->y - more, bounds->width + 2 * more,
                             bounds->height + 2 * more};
        free(path.steps);
        path = path_find(sim->world, query);
    }
    return path;
}

/* Walks to a tile, cutting through whatever the tools allow, and uses it. */
static bool go_and_use(Solver solver, TilePoint target) {
    const Sim *sim = solver.sim;
    TilePoint at = sim_tile(sim);
    if (room_distance(tile_room(at), tile_room(target)) > JOURNEY_ROOMS_MAX) {
        return false;
    }
    Path path = find_way(sim, target);
    for (int32_t unwalked = 0; path.reached && path.count > 0; unwalked++) {
        TilePoint next = tile_toward(at, path.steps[--path.count]);
        if (unwalked == HOP_STEPS || !is_open(sim, next)) {
            click(solver, COMMAND_GOTO, at);
            unwalked = 0;
        }
        for (int32_t i = 0; i < USES_TO_CLEAR && !is_open(sim, next); i++) {
            click(solver, COMMAND_VISIT, next);
        }
        at = next;
    }
    free(path.steps);
    if (path.reached) {
        click(solver, COMMAND_VISIT, target);
    }
    return path.reached;
}

static bool find_wood(const Sim *sim, TilePoint *wood) {
    Flood flood = flood_begin(rooms_area(tile_room(sim_tile(sim)), WOOD_ROOMS), sim_tile(sim));
    bool found = false;
    while (!found && flood_spread(&flood, sim->world, OUTDOORS, flood_on_foot)) {
        for (Direction side = NORTH; side < DIRECTION_COUNT && !found; side += 2) {
            *wood = tile_toward(flood.tiles[flood.next - 1], side);
            found = OBJECTS[world_tile(sim->world, OUTDOORS, *wood).object].yield.item == ITEM_WOOD;
        }
    }
    flood_free(&flood);
    return found;
}

static void travel(Solver solver, TilePoint tile) {
    order(solver, (Command){.kind = COMMAND_TRAVEL, .tile = tile});
}

/* The way on is sure from where the clue was given. */
static void return_to_clue(Solver solver) {
    const Beacons *beacons = beacons_of(solver.sim);
    travel(solver, beacons->leg == 0 ? beacons->origin : tile_toward(beacons->origin, SOUTH));
}

static bool lacks_wood(const Sim *sim) {
    return sim->player.items[ITEM_WOOD] < BEACON_WOOD;
}

/* Nearby if there is any; if not, at the camp, where it regrows. */
static bool gather_wood(Solver solver) {
    const Sim *sim = solver.sim;
    bool at_camp = false;
    for (int32_t tries = 0; tries < TRIES_MAX && lacks_wood(sim); tries++) {
        TilePoint wood;
        if (find_wood(sim, &wood)) {
            go_and_use(solver, wood);
        } else {
            at_camp = true;
            travel(solver, gen_start(world_generator(sim->world)));
            for (int32_t tick = 0; tick < TICKS_PER_SECOND; tick++) {
                order(solver, (Command){.kind = COMMAND_WAIT});
            }
        }
    }
    if (at_camp) {
        return_to_clue(solver);
    }
    return !lacks_wood(sim);
}

bool solve_expedition(const Sim *sim, SolverStep *step, void *context, Error *error) {
    Solver solver = {sim, step, context};
    if (sim_held(sim).item != ITEM_AXE) {
        order(solver, (Command){.kind = COMMAND_SELECT, .held.item = ITEM_AXE});
    }
    if (sim->tick > 0) {
        return_to_clue(solver);
    }
    for (int32_t goals = 0; beacons_of(sim)->leg < EXPEDITION_BEACONS; goals++) {
        if (sim_outdoors(sim) && !gather_wood(solver)) {
            return error_set(error, "found no wood");
        }
        Goal goal = sim_goal(sim);
        if (!go_and_use(solver, goal.tile) || goals >= TRIES_MAX) {
            return error_set(error, "found no way to %lld,%lld on floor %d, with %d beacons lit",
                             (long long)goal.tile.x, (long long)goal.tile.y,
                             sim->player.level.floor, beacons_of(sim)->lit);
        }
    }
    return true;
}
