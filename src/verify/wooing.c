/* How the bot wins an animal, knowing only what its thought bubble shows. */
#include "verify/bot.h"

#include "sim/features/wildlife/wildlife.h"

enum {
    PATIENCE_TICKS = 90 * TICKS_PER_SECOND,
    BALKED_TICKS = 6 * TICKS_PER_SECOND,
    IN_SIGHT_TILES = 12
};

/* To the next open tile round about that one. */
static void go_round(Bot bot, TilePoint middle) {
    Direction side = tile_bearing(middle, sim_tile(bot.sim));
    for (unsigned turn = 1; turn < DIRECTION_COUNT && !bot.sim->player.walk.active; turn++) {
        TilePoint tile = tile_toward(middle, (side + turn) % DIRECTION_COUNT);
        if (move_can_enter(bot.sim, tile)) {
            bot_head_for(bot, COMMAND_GOTO, tile, false);
        }
    }
}

void bot_heed(Bot bot, Wish wish) {
    TilePoint tile = position_tile(wish.position);
    switch (wish.kind) {
    case WISH_FOOD:
        bot_head_for(bot, COMMAND_VISIT, tile, false);
        break;
    case WISH_BACK_TURNED:
        bot_order(bot, (Command){.kind = COMMAND_STOP});
        bot_order(bot, (Command){COMMAND_FACE, .direction = tile_bearing(tile, sim_tile(bot.sim))});
        break;
    case WISH_STEPS:
    case WISH_RING:
        go_round(bot, tile);
        break;
    case WISH_FOLLOWING:
    case WISH_COMPANY:
    case WISH_WITNESS:
    case WISH_CHASE:
        bot_head_for(bot, COMMAND_GOTO, tile, wish.kind == WISH_CHASE);
        break;
    default:
        bot_order(bot, (Command){.kind = COMMAND_STOP});
    }
    bot_wait(bot);
}

static TilePoint where_seen(const Sim *sim, AnimalId kind, TilePoint meeting) {
    for (size_t i = 0; i < ANIMALS_MAX; i++) {
        const Animal *animal = &wildlife_of(sim)->animals[i];
        if (animal->kind == kind &&
            tile_distance(position_tile(animal->position), meeting) <= IN_SIGHT_TILES) {
            return position_tile(animal->position);
        }
    }
    return meeting;
}

/* It waits for its food wherever it is: in a thicket, or at someone's feet. */
static void try_afresh(Bot bot, AnimalId kind, TilePoint meeting) {
    bot_listen(bot, false);
    bot_click(bot, COMMAND_GOTO, tile_offset(sim_tile(bot.sim), IN_SIGHT_TILES, 0));
    bot_go(bot, where_seen(bot.sim, kind, meeting), NULL);
}

void bot_woo(Bot bot, CompanionId id, TilePoint tile) {
    const Sim *sim = bot.sim;
    bot_travel_toward(bot, tile);
    bot_go(bot, tile, NULL);
    for (int32_t i = 0; i < PATIENCE_TICKS && !companion_is_won(sim, id); i++) {
        Wish wish = companions_wish(sim);
        if (companions_of(sim)->guest.beast.id == COMPANION_NONE) {
            if (i % BALKED_TICKS == BALKED_TICKS - 1) {
                try_afresh(bot, COMPANIONS[id].animal, tile);
            }
            bool hungry = sim_has(sim, COMPANIONS[id].food);
            wish = (Wish){hungry ? WISH_FOOD : WISH_FOLLOWING,
                          .position = position_at(
                              hungry ? where_seen(sim, COMPANIONS[id].animal, tile) : tile)};
        }
        bot_heed(bot, wish);
    }
    bot_wait(bot);
}
