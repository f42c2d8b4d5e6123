/* The clicks of a puzzle on the land, which are run to and done in turn, so that a quick hand need
 * not wait for the legs. Orders decide and never step. They are a plain value; zero is none. */
#pragma once

#include "sim/features/games/strings.h"

enum { ORDERS_MAX = 24 };

/* To use a tile; or, if the two differ, to take a string between the poles that stand on them. */
typedef struct {
    TilePoint tile, other;
} Order;

typedef struct {
    Order list[ORDERS_MAX]; /* the first is next */
    int32_t count;
    TilePoint going; /* where the last command led */
} Orders;

Order order_for_span(const Game *game, Span span);
/* One too many is dropped, and so is one that cannot be done when its turn comes. */
void orders_add(Orders *orders, const Sim *sim, Order order);
/* Whether any is waiting, or being run to. */
bool orders_are_pending(const Orders *orders, const Sim *sim);
/* False while the player is on the way, or there is nothing left that can be done. A walk to
 * anywhere else cancels them all. */
bool orders_next(Orders *orders, const Sim *sim, Command *command);
/* Whether using that tile would be a move in a puzzle. */
bool orders_can_use(const Sim *sim, TilePoint tile);
