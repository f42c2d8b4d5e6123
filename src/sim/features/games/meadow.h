/* Hay hides larks' nests, which are the pieces, and a mown tile says how many it touches. A nest is
 * done once a number has cornered it, or once it is mown into; then its `kind` is NEST_FLUSHED.
 * Using a number whose nests are all found mows the rest round it. Every meadow can be cleared with
 * no guess. Tiles are counted as in the game's field. */
#pragma once

#include "sim/features/games/games.h"

enum {
    NEST_FLUSHED = 1,
    FLUSHES_MAX = 3, /* after which the hay grows again */
    MEADOW_WAYS = 8,
    MEADOW_REACH = 2, /* tiles each way, that any of them goes */
};

/* What can be seen of a tile. */
typedef struct {
    Hay hay;
    int32_t touches;     /* nests, for one that is mown */
    bool spent;          /* it is mown, and nothing round it is in doubt */
    bool found, flushed; /* a nest, in hay that is still standing */
} Swathe;

/* From a number to each of the MEADOW_WAYS tiles that it counts, which are what it touches. Each
 * way has its opposite among them. */
const TilePoint *meadow_ways(const Game *game);
static inline TilePoint meadow_beside(const Game *game, TilePoint tile, int32_t way) {
    return tile_offset(tile, meadow_ways(game)[way].x, meadow_ways(game)[way].y);
}

/* What the hay lies within. */
TileArea meadow_area(Match match);
void meadow_look(const Game *game, Swathe swathes[FIELD_TILES]);
int32_t meadow_flushes(const Game *game);
/* The nearest tile that the numbers prove safe, by the easiest reasoning that proves any. */
bool meadow_prove_safe(const Game *game, TilePoint near, TilePoint *tile);
/* How many times two numbers must be read together to clear it; or less than 0, by the tiles that
 * would be left to guess. */
int32_t meadow_difficulty(const Game *game);
