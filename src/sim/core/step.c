/* A Sim's life, one step of it, and the commands that every mode has. */
#include "sim/core/private.h"

#include <string.h>

#include "base/memory.h"

Sim *sim_create(const Seed *seed) {
    Sim *sim = memory_zeroed(1, sizeof *sim);
    sim->seed = *seed;
    sim->ledger = ledger_create();
    sim->world = world_create(seed->number, sim->ledger, WORLD_CACHE_BITS);
    sim_set_features(sim, MODES[MODE_WANDER].features);
    return sim;
}

void sim_destroy(Sim *sim) {
    if (sim) {
        features_free(sim);
        world_destroy(sim->world);
        ledger_destroy(sim->ledger);
        free(sim);
    }
}

static void begin(Sim *sim) {
    sim->gameplay = random_at(sim->seed.number, STREAM_GAMEPLAY, 0, 0);
    sim->player.items[ITEM_AXE] = 1;
    memcpy(sim->player.hotbar, FIRST_HOTBAR, sizeof FIRST_HOTBAR);
    travel_begin(sim);
}

static bool fits(const Sim *sim) {
    return tile_in_world(sim_tile(sim));
}

static void obey_wait(Sim *sim, Command command) {
    (void)command;
    if (sim->player.walk.active) {
        walk_tick(sim);
    }
}

static void obey_use(Sim *sim, Command command) {
    (void)command;
    prospect_use(sim, sim_prospect(sim));
}

static void obey_move(Sim *sim, Command command) {
    Position before = sim->player.position;
    move_in_direction(sim, command.direction, command.run);
    discovery_by_moving(sim, before);
    if (command.direction == NORTH && !sim->player.moving &&
        object_has(sim_tile_at(sim, tile_toward(sim_tile(sim), NORTH)).object, TRAIT_ENTRANCE)) {
        obey_use(sim, command);
    }
}

static void obey_stop(Sim *sim, Command command) {
    (void)command;
    sim->player.walk.active = false;
}

static void obey_face(Sim *sim, Command command) {
    sim->player.facing = command.direction;
}

static void obey_story(Sim *sim, Command command) {
    (void)command;
    if (sim->mode != MODE_STORY) {
        sim->mode = MODE_STORY;
        sim_set_features(sim, MODES[MODE_STORY].features);
    }
}

static const CommandRule COMMANDS[] = {
    {COMMAND_WAIT, obey_wait},
    {COMMAND_MOVE, obey_move},
    {COMMAND_USE, obey_use},
    {COMMAND_TRAVEL, travel_to},
    {COMMAND_GOTO, walk_begin},
    {COMMAND_VISIT, walk_begin},
    {COMMAND_STOP, obey_stop},
    {COMMAND_FACE, obey_face},
    {COMMAND_STORY, obey_story},
    {COMMAND_SELECT, inventory_select},
    {0},
};

const Feature CORE = {"core", .rows = CORE_ROWS, .commands = COMMANDS, .begin = begin,
                      .fits = fits};

static void obey(Sim *sim, Command command) {
    EACH_FEATURE (active, sim) {
        for (const CommandRule *rule = active->feature->commands; rule && rule->obey; rule++) {
            if (rule->command == command.kind) {
                rule->obey(sim, command);
                return;
            }
        }
    }
    sim_refuse(sim, SAYING(SAY_ONLY_IN_STORY));
}

static bool is_in_range(Command command) {
    return command.kind < COMMAND_COUNT && command.direction < DIRECTION_COUNT &&
           command.slot < SLOT_COUNT && command.held.item < ITEM_COUNT &&
           command.held.recipe < RECIPE_COUNT && command.number >= 0;
}

const Events *sim_step(Sim *sim, Command command) {
    sim->events.count = 0;
    sim->events.message.count = 0;
    command.text = command.text ? command.text : "";
    bool takes_tick = command_takes_tick(command.kind);
    if (takes_tick) {
        Player *player = &sim->player;
        sim->tick++;
        player->moving = false;
        player->running = false;
        player->haste -= player->haste > 0;
        player->walk.active = player->walk.active && command.kind == COMMAND_WAIT;
    }
    if (!tile_in_world(command.tile) || !tile_in_world(command.to)) {
        sim_refuse(sim, SAYING(SAY_BEYOND_THE_RIM));
    } else if (is_in_range(command)) {
        obey(sim, command);
    }
    EACH_FEATURE (active, sim) {
        if (takes_tick && active->feature->tick) {
            active->feature->tick(sim);
        }
    }
    return &sim->events;
}
