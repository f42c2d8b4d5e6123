#include "screens/story/games/orders.h"

#include <string.h>

#include "sim/core/prospect.h"

Order order_for_span(const Game *game, Span span) {
    return (Order){game->pieces[span.pole].tile, game->pieces[strings_far_pole(game, span)].tile};
}

bool orders_are_pending(const Orders *orders, const Sim *sim) {
    const Walk *walk = &sim->player.walk;
    return orders->count > 0 ||
           (walk->active && walk->use && tile_equal(walk->target, orders->going));
}

void orders_add(Orders *orders, const Sim *sim, Order order) {
    orders->going = sim->player.walk.target; /* only a walk that begins later cancels it */
    if (orders->count < ORDERS_MAX) {
        orders->list[orders->count++] = order;
    }
}

bool orders_can_use(const Sim *sim, TilePoint tile) {
    Prospect prospect = sim_prospect_at(sim, tile);
    return prospect.verb == VERB_MOW || prospect.verb == VERB_TIE || prospect.verb == VERB_RING;
}

/* A string is taken from the nearer end, once any other has been let go. True if that finishes. */
static bool next_stop(const Sim *sim, const Game *game, Order order, TilePoint *stop) {
    TilePoint here = sim_tile(sim);
    *stop = order.tile;
    if (tile_equal(order.tile, order.other)) {
        return true;
    }
    if (game->held == 0) {
        bool nearer =
            tile_distance_squared(order.other, here) < tile_distance_squared(order.tile, here);
        *stop = nearer ? order.other : order.tile;
        return false;
    }
    TilePoint held = game->pieces[game->held - 1].tile;
    *stop = tile_equal(held, order.tile)    ? order.other
            : tile_equal(held, order.other) ? order.tile
                                            : held;
    return !tile_equal(*stop, held);
}

bool orders_next(Orders *orders, const Sim *sim, Command *command) {
    const Game *game = games_playing(sim);
    const Walk *walk = &sim->player.walk;
    if (!game || (walk->active && !tile_equal(walk->target, orders->going))) {
        orders->count = 0;
    }
    while (orders->count > 0 && !(walk->active && walk->use)) {
        bool last = next_stop(sim, game, orders->list[0], &orders->going);
        bool usable = orders_can_use(sim, orders->going);
        if (last || !usable) {
            memmove(orders->list, orders->list + 1, (size_t)--orders->count * sizeof(Order));
        }
        if (usable) {
            *command = (Command){COMMAND_VISIT, .tile = orders->going, .run = true};
            return true;
        }
    }
    return false;
}
