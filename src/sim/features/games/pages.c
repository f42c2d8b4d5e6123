/* Pages lie until the player comes near, then blow away, so many times each. One that is in the air
 * can be snatched. A piece's `full` counts its hops, and its `ticks` how long it has lain. */
#include "sim/features/games/private.h"

enum {
    STARTLE_PIXELS = 2 * TILE_PIXELS,
    CATCH_PIXELS = 14,
    HOP_TILES = 7,
    HOP_PACE = RUNNING_PACE * 3 / 2,
    DRIFT_PACE = RUNNING_PACE / 2,
    GUST_TICKS = 100,
    TRIES = 16,
};

static bool lay(const Sim *sim, Game *game, Random *dice) {
    return field_scatter(sim, game, dice, 3, ROOM_WIDTH);
}

/* To the furthest from the player of a few places, or with the wind alone to any. */
static void blow(Sim *sim, const Game *game, GamePiece *page, bool startled) {
    Field field;
    Random dice = piece_dice(sim, page);
    TilePoint best = page->tile;
    field_measure(&field, sim, game_field(game->match.anchor), game->match.anchor);
    for (int32_t tries = 0; tries < TRIES; tries++) {
        TilePoint tile = page->tile;
        tile.x += random_between(&dice, -HOP_TILES, HOP_TILES);
        tile.y += random_between(&dice, -HOP_TILES, HOP_TILES) / 2;
        if (!field_is_tangled(&field, tile) && field_is_plain(sim, tile) &&
            (!startled ||
             tile_distance(tile, sim_tile(sim)) > tile_distance(best, sim_tile(sim)))) {
            best = tile;
        }
    }
    page->ticks = random_between(&dice, 0, GUST_TICKS / 2);
    page->full += startled;
    piece_send(page, best, startled ? HOP_PACE : DRIFT_PACE);
    if (startled) {
        piece_tell(sim, page, GAME_STIRRED);
    }
}

static void tick(Sim *sim, Game *game) {
    for (GamePiece *page = game->pieces; page < game->pieces + game->count; page++) {
        if (page->done) {
            continue;
        }
        bool lying = piece_advance(page);
        bool lively = lying && page->full < match_round(game->match)->measure;
        if (piece_is_within(sim, page, CATCH_PIXELS)) {
            piece_score(sim, page);
        } else if (lively && piece_is_within(sim, page, STARTLE_PIXELS)) {
            blow(sim, game, page, true);
        } else if (lively && game_has_twist(game, TWIST_GUSTY) && ++page->ticks >= GUST_TICKS) {
            blow(sim, game, page, false);
        }
    }
}

const GameRules PAGES_RULES = {.lay = lay, .tick = tick};
