#include "support/suitor.h"

#include "sim/features/wildlife/wildlife.h"

static void go(Sim *sim, CommandKind kind, TilePoint tile, bool run) {
    if (!sim->player.walk.active || !tile_equal(sim->player.walk.target, tile)) {
        sim_step(sim, (Command){kind, .tile = tile, .run = run});
    }
}

/* To the next open tile round about that one. */
static void go_round(Sim *sim, TilePoint middle) {
    Direction side = tile_bearing(middle, sim_tile(sim));
    for (unsigned turn = 1; turn < DIRECTION_COUNT && !sim->player.walk.active; turn++) {
        TilePoint tile = tile_toward(middle, (side + turn) % DIRECTION_COUNT);
        if (move_can_enter(sim, tile)) {
            go(sim, COMMAND_GOTO, tile, false);
        }
    }
}

void suitor_heed(Sim *sim, Wish wish) {
    TilePoint tile = position_tile(wish.position);
    switch (wish.kind) {
    case WISH_FOOD:
        go(sim, COMMAND_VISIT, tile, false);
        break;
    case WISH_BACK_TURNED:
        sim_step(sim, (Command){.kind = COMMAND_STOP});
        sim_step(sim, (Command){COMMAND_FACE, .direction = tile_bearing(tile, sim_tile(sim))});
        break;
    case WISH_STEPS:
    case WISH_RING:
        go_round(sim, tile);
        break;
    case WISH_FOLLOWING:
    case WISH_COMPANY:
    case WISH_WITNESS:
    case WISH_CHASE:
        go(sim, COMMAND_GOTO, tile, wish.kind == WISH_CHASE);
        break;
    default:
        sim_step(sim, (Command){.kind = COMMAND_STOP});
    }
    sim_step(sim, (Command){.kind = COMMAND_WAIT});
}

bool suitor_win(Sim *sim, CompanionId id, int32_t ticks) {
    for (int32_t i = 0; i < ticks && !companion_is_won(sim, id); i++) {
        suitor_heed(sim, companions_wish(sim));
    }
    return companion_is_won(sim, id);
}

void suitor_release(Sim *sim, CompanionId id, TilePoint tile) {
    wildlife_release(sim, COMPANIONS[id].animal, position_at(tile));
}

void suitor_grant(Sim *sim, CompanionId id) {
    Companions *companions = companions_of(sim);
    text_format(companions->kept[id].name, sizeof companions->kept->name, "%s",
                COMPANIONS[id].names[0]);
    id_set_add(&sim->journal.animals, COMPANIONS[id].animal);
    sim_step(sim, (Command){COMMAND_CALL, .number = (int32_t)id});
}
