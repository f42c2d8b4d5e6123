/* The pieces are buried. A peg gives its distance from the first that is yet to be found, or with a
 * twist from the nearest, and one planted on the spot digs it up. Each miss is a slip. */
#include "sim/features/games/private.h"

#include <string.h>

enum { PAR_PEGS = 3 /* that miss, for each piece */ };

int32_t game_paces(TilePoint from, TilePoint to) {
    return (int32_t)(square_root(4 * tile_distance_squared(from, to)) + 1) / 2;
}

static bool lay(const Sim *sim, Game *game, Random *dice) {
    return field_scatter(sim, game, dice, 2, ROOM_WIDTH);
}

static GamePiece *sought_from(Game *game, TilePoint peg) {
    GamePiece *sought = NULL;
    for (GamePiece *each = game->pieces; each < game->pieces + game->count; each++) {
        if (!each->done &&
            (!sought || (game_has_twist(game, TWIST_TOGETHER) &&
                         game_paces(peg, each->tile) < game_paces(peg, sought->tile)))) {
            sought = each;
        }
    }
    return sought;
}

bool survey_consider(const Sim *sim, Prospect *prospect) {
    const Game *game = games_in_play(sim, GAME_SURVEY);
    Tile tile = sim_tile_at(sim, prospect->tile);
    return game && area_contains(game_field(game->match.anchor), prospect->tile) &&
           tile_footing(tile) == FOOTING_FREE && object_has(tile.object, TRAIT_SCENERY) &&
           prospect_allow(sim, prospect, SAYING(SAY_PLANT_PEG));
}

static void pull_peg(Game *game, int32_t index) {
    game->peg_count--;
    memmove(&game->pegs[index], &game->pegs[index + 1],
            (size_t)(game->peg_count - index) * sizeof *game->pegs);
    game->pegs[game->peg_count] = (GamePiece){0};
}

static void dig_up(Sim *sim, const Game *game, GamePiece *piece) {
    piece_score(sim, piece);
    if (game_score(game) == game->count && game->slips <= PAR_PEGS * game->count) {
        game_give_prize(sim, game, SAY_SURVEY_NEAT);
    }
}

/* The pegs that told of what has been found come up with it. */
void survey_peg(Sim *sim, const Prospect *prospect) {
    Game *game = games_in_play(sim, GAME_SURVEY);
    /* The key aims ahead, but whoever has found the spot is apt to be standing on it. */
    bool underfoot = tile_equal(sought_from(game, sim_tile(sim))->tile, sim_tile(sim));
    GamePiece peg = piece_at(underfoot && !prospect->walked_to ? sim_tile(sim) : prospect->tile);
    GamePiece *sought = sought_from(game, peg.tile);
    peg.kind = game_paces(peg.tile, sought->tile);
    for (int32_t i = game->peg_count - 1; i >= 0; i--) {
        if (tile_equal(game->pegs[i].tile, peg.tile) ||
            (peg.kind == 0 && game->pegs[i].kind == game_paces(game->pegs[i].tile, peg.tile))) {
            pull_peg(game, i);
        }
    }
    if (peg.kind == 0) {
        dig_up(sim, game, sought);
        return;
    }
    game->slips = MIN(game->slips + 1, SLIPS_MAX);
    if (game->peg_count == PEGS_MAX) {
        pull_peg(game, 0);
    }
    game->pegs[game->peg_count++] = peg;
    sim_emit(sim, EVENT_GAME, peg.tile, GAME_PEGGED, peg.kind);
}

const GameRules SURVEY_RULES = {.lay = lay};
