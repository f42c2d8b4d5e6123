#include "sim/sim.h"

#include "base/memory.h"
#include "sim/private.h"

Sim *sim_create(const Seed *seed) {
    Sim *sim = memory_zeroed(1, sizeof *sim);
    sim->seed = *seed;
    sim->gameplay = random_at(seed->number, STREAM_GAMEPLAY, 0, 0);
    sim->wildlife = random_at(seed->number, STREAM_WILDLIFE, 0, 0);
    sim->ledger = ledger_create();
    sim->world = world_create(seed->number, sim->ledger, WORLD_CACHE_BITS);
    quest_begin(sim);
    return sim;
}

void sim_destroy(Sim *sim) {
    if (sim) {
        world_destroy(sim->world);
        ledger_destroy(sim->ledger);
        free(sim);
    }
}

static void step_move(Sim *sim, Command command) {
    Position before = sim->player.position;
    move_in_direction(sim, command.direction, command.run);
    notice_movement(sim, before);
    /* Walking into a cave's mouth is as good as using it. */
    if (command.direction == NORTH && !sim->player.moving &&
        sim_tile_at(sim, tile_toward(sim_tile(sim), NORTH)).object == OBJECT_CAVE_MOUTH) {
        use_prospect(sim, sim_prospect(sim));
    }
}

static void obey(Sim *sim, Command command) {
    Player *player = &sim->player;
    const char *text = command.text ? command.text : "";
    switch (command.kind) {
    case COMMAND_WAIT:
        if (player->walk.active) {
            walk_tick(sim);
        }
        break;
    case COMMAND_MOVE:
        step_move(sim, command);
        break;
    case COMMAND_USE:
        use_prospect(sim, sim_prospect(sim));
        break;
    case COMMAND_TRAVEL:
        travel_to(sim, command.tile);
        break;
    case COMMAND_GOTO:
    case COMMAND_VISIT:
        walk_begin(sim, command.tile, command.run, command.kind == COMMAND_VISIT);
        break;
    case COMMAND_STOP:
        player->walk.active = false;
        break;
    case COMMAND_FACE:
        player->facing = command.direction;
        break;
    case COMMAND_SELECT:
        player->slot = command.slot;
        break;
    case COMMAND_WRITE:
        notes_write_sign(sim, command.tile, text);
        break;
    case COMMAND_PIN:
        notes_pin(sim, command.tile, text);
        break;
    case COMMAND_UNPIN:
        notes_unpin(sim, command.tile);
        break;
    case COMMAND_POINT:
        sim->pointing = true;
        sim->pointer = command.tile;
        break;
    case COMMAND_UNPOINT:
        sim->pointing = false;
        break;
    case COMMAND_COUNT:
        break;
    }
}

const Events *sim_step(Sim *sim, Command command) {
    sim->events.count = 0;
    sim->events.message[0] = '\0';
    bool takes_tick = command_takes_tick(command.kind);
    if (takes_tick) {
        Player *player = &sim->player;
        sim->tick++;
        player->moving = false;
        player->running = false;
        player->haste -= player->haste > 0;
        player->walk.active = player->walk.active && command.kind == COMMAND_WAIT;
    }
    if (!tile_in_world(command.tile)) {
        sim_refuse(sim, "That lies beyond the rim of the world");
    } else if (command.direction < DIRECTION_COUNT && command.slot < SLOT_COUNT) {
        obey(sim, command);
    }
    if (takes_tick) {
        use_regrow(sim);
        wildlife_tick(sim);
    }
    return &sim->events;
}
