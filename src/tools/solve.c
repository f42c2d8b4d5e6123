#include "tools/solve.h"

#include <stdlib.h>

#include "sim/clue.h"
#include "sim/path.h"
#include "tools/flood.h"

enum {
    HOP_STEPS = 40, /* of a long path, for one click */
    WOOD_ROOMS = 2, /* how far to look for something to chop */
    GOALS_MAX = 500,
    JOURNEY_ROOMS_MAX = 2 * CHAIN_ROOMS_MAX, /* bounds the search, whatever a save claims */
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

/* Walks to a tile, cutting through whatever the tools allow, and uses it. */
static bool go_and_use(Solver solver, TilePoint target) {
    const Sim *sim = solver.sim;
    TilePoint at = sim_tile(sim);
    if (room_distance(tile_room(at), tile_room(target)) > JOURNEY_ROOMS_MAX) {
        return false;
    }
    Path path = path_find(sim->world, path_journey(sim->player.level, at, target, means_of(sim)));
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
    Quest quest = solver.sim->quest;
    travel(solver, quest.leg == 0 ? quest.origin : tile_toward(quest.origin, SOUTH));
}

static bool lacks_wood(const Sim *sim) {
    return sim->player.items[ITEM_WOOD] < BEACON_WOOD;
}

/* Nearby if there is any; if not, at the camp, where it regrows. */
static bool gather_wood(Solver solver) {
    const Sim *sim = solver.sim;
    bool at_camp = false;
    for (int32_t tries = 0; tries < GOALS_MAX && lacks_wood(sim); tries++) {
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
    if (sim->player.slot != SLOT_AXE) {
        order(solver, (Command){.kind = COMMAND_SELECT, .slot = SLOT_AXE});
    }
    if (sim->tick > 0) {
        return_to_clue(solver);
    }
    bool retrying = false;
    for (int32_t goals = 0; sim->quest.leg < EXPEDITION_BEACONS; goals++) {
        if (sim->player.level.floor == 0 && !gather_wood(solver)) {
            return error_set(error, "found no wood");
        }
        Goal goal = clue_goal(sim);
        /* The sure way to an ember cave is the road past its beacon. */
        bool found = go_and_use(solver, goal.tile) ||
                     (goal.kind == GOAL_CAVE && go_and_use(solver, sim->quest.beacon) &&
                      go_and_use(solver, goal.tile));
        if (!found && !retrying && goals < GOALS_MAX) {
            return_to_clue(solver);
        } else if (!found || goals >= GOALS_MAX) {
            return error_set(error, "found no way to %lld,%lld on floor %d, with %d beacons lit",
                             (long long)goal.tile.x, (long long)goal.tile.y,
                             sim->player.level.floor, sim->quest.lit);
        }
        retrying = !found;
    }
    return true;
}
