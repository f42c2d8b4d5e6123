#include "verify/bot.h"

#include <stdlib.h>

#include "sim/core/path.h"
#include "sim/features/beacons/beacons.h"
#include "verify/flood.h"

enum {
    HOP_STEPS = 40, /* of a long path, for one click */
    PAUSE_STEPS = 6,
    OBSTACLE_REACH = 96, /* tiles */
    WOOD_ROOMS = 2,      /* how far to look for something to chop */
    TRIES_MAX = 500,
    JOURNEY_ROOMS_MAX = 2 * CHAIN_ROOMS_MAX, /* bounds the search, whatever a save claims */
    SEARCH_WIDENINGS = 3,
    USES_TO_CLEAR = 3, /* berries, then the bush, then the rock that it stood on */
};

void bot_order(Bot bot, Command command) {
    bot.step(bot.context, command);
}

void bot_click(Bot bot, CommandKind kind, TilePoint tile) {
    bot_order(bot, (Command){.kind = kind, .tile = tile, .run = true});
    while (bot.sim->player.walk.active) {
        bot_wait(bot);
    }
}

void bot_head_for(Bot bot, CommandKind kind, TilePoint tile, bool run) {
    const Walk *walk = &bot.sim->player.walk;
    if (!walk->active || !tile_equal(walk->target, tile) || walk->run != run) {
        bot_order(bot, (Command){kind, .tile = tile, .run = run});
    }
}

void bot_wait(Bot bot) {
    bot_order(bot, (Command){.kind = COMMAND_WAIT});
}

void bot_hold(Bot bot, Held held) {
    if (!held_equal(sim_held(bot.sim), held)) {
        bot_order(bot, (Command){COMMAND_SELECT, .held = held});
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

/* No path is planned through what a player has built, so whatever of it can be reached is taken
 * up. False if there was none. */
static bool take_up_obstacles(Bot bot) {
    const Sim *sim = bot.sim;
    Held held = sim_held(sim);
    Flood flood = flood_fill(sim->world, sim->player.level,
                             tile_surroundings(sim_tile(sim), OBSTACLE_REACH, OBSTACLE_REACH),
                             sim_tile(sim), flood_on_foot);
    uint64_t revision = world_revision(sim->world);
    for (size_t i = 0; i < flood.count; i++) {
        for (Direction side = NORTH; side < DIRECTION_COUNT; side += 2) {
            TilePoint tile = tile_toward(flood.tiles[i], side);
            ObjectId object = sim_tile_at(sim, tile).object;
            if (object_has(object, TRAIT_SOLID) && recipe_of(object) &&
                world_is_edited(sim->world, sim_place(sim, tile))) {
                bot_hold(bot, recipe_needs_hammer(recipe_of(object))
                                  ? (Held){.item = ITEM_HAMMER}
                                  : (Held){.recipe = recipe_of(object)});
                bot_click(bot, COMMAND_VISIT, tile);
            }
        }
    }
    flood_free(&flood);
    bot_hold(bot, held);
    return world_revision(sim->world) != revision;
}

bool bot_go(Bot bot, TilePoint target, void (*pause)(Bot bot)) {
    const Sim *sim = bot.sim;
    TilePoint at = sim_tile(sim);
    if (room_distance(tile_room(at), tile_room(target)) > JOURNEY_ROOMS_MAX) {
        return false;
    }
    Path path = find_way(sim, target);
    while (!path.reached && take_up_obstacles(bot)) {
        free(path.steps);
        at = sim_tile(sim);
        path = find_way(sim, target);
    }
    for (int32_t unwalked = 0; path.reached && path.count > 0; unwalked++) {
        TilePoint next = tile_toward(at, path.steps[--path.count]);
        if (unwalked == (pause ? PAUSE_STEPS : HOP_STEPS) || !is_open(sim, next)) {
            bot_click(bot, COMMAND_GOTO, at);
            unwalked = 0;
            if (pause) {
                pause(bot);
            }
        }
        for (int32_t i = 0; i < USES_TO_CLEAR && !is_open(sim, next); i++) {
            bot_click(bot, COMMAND_VISIT, next);
        }
        at = next;
    }
    free(path.steps);
    return path.reached;
}

bool bot_go_and_use(Bot bot, TilePoint target) {
    bool reached = bot_go(bot, target, NULL);
    if (reached) {
        bot_click(bot, COMMAND_VISIT, target);
    }
    return reached;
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

static void travel(Bot bot, TilePoint tile) {
    bot_order(bot, (Command){.kind = COMMAND_TRAVEL, .tile = tile});
}

void bot_travel_toward(Bot bot, TilePoint target) {
    TilePoint point;
    if (travel_short_cut(bot.sim, target, &point)) {
        travel(bot, point);
    }
}

void bot_return_to_clue(Bot bot) {
    const Beacons *beacons = beacons_of(bot.sim);
    travel(bot, beacons->leg == 0 ? beacons->origin : tile_toward(beacons->origin, SOUTH));
}

/* Nearby if there is any; if not, at the camp, where it regrows. */
bool bot_gather_wood(Bot bot, int32_t wanted) {
    const Sim *sim = bot.sim;
    bool at_camp = false;
    for (int32_t tries = 0; tries < TRIES_MAX && sim->player.items[ITEM_WOOD] < wanted; tries++) {
        TilePoint wood;
        if (find_wood(sim, &wood)) {
            bot_go_and_use(bot, wood);
        } else {
            at_camp = true;
            travel(bot, gen_start(world_generator(sim->world)));
            for (int32_t tick = 0; tick < TICKS_PER_SECOND; tick++) {
                bot_wait(bot);
            }
        }
    }
    if (at_camp) {
        bot_return_to_clue(bot);
    }
    return sim->player.items[ITEM_WOOD] >= wanted;
}
