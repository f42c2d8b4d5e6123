/* The rival sets off as the player passes the first mark. It tries harder when it is behind, and if
 * it wins it races back the other way, more slowly. */
#include "sim/features/games/private.h"

enum {
    LEG_TILES = 17,
    SLALOM_LEG_TILES = 13,
    SAILING_TILES = 5, /* more a leg, for a boat is quick */
    PASSING_PIXELS = 28,
    TIRED_PERCENT = 12, /* for each race that it has won */
    SLOWEST_PERCENT = 30,
    SPURT_PERCENT = 45, /* when it is a mark behind; a mark ahead, it eases by a third of that */
};

static bool lay(const Sim *sim, Game *game, Random *dice) {
    game->rival = piece_at(game->match.anchor);
    int32_t leg = game_has_twist(game, TWIST_SLALOM) ? SLALOM_LEG_TILES : LEG_TILES;
    return course_lay(sim, game, dice, leg + (game->match.id == GAME_REGATTA ? SAILING_TILES : 0));
}

static void turn_round(Sim *sim, Game *game) {
    piece_slip(sim, &game->pieces[game->count - 1]);
    sim_say(sim, SAYING_OF(SAY_RACE_LOST, fact(FACT_ANIMAL, match_round(game->match)->animal)));
    for (int32_t i = 0, other = game->count - 1; i <= other; i++, other--) {
        TilePoint tile = game->pieces[i].tile;
        game->pieces[i] = piece_at(game->pieces[other].tile);
        game->pieces[other] = piece_at(tile);
    }
    game->rival_passed = 0;
}

/* Where its way has been built over, it jumps. */
static void run_rival(Sim *sim, Game *game) {
    GamePiece *rival = &game->rival;
    int32_t spare = MAX(rival->pace - rival->left, 0);
    if (!piece_advance(rival)) {
        return;
    }
    game->rival_passed += tile_equal(rival->tile, game->pieces[game->rival_passed].tile);
    if (game->rival_passed == game->count) {
        turn_round(sim, game);
        return;
    }
    int32_t lead = game->rival_passed - game_score(game);
    int32_t percent = match_round(game->match)->measure - game->slips * TIRED_PERCENT +
                      (lead < -1  ? SPURT_PERCENT
                       : lead > 0 ? -SPURT_PERCENT / 3
                                  : 0);
    TilePoint mark = game->pieces[game->rival_passed].tile;
    TilePoint next = course_step(sim, game, rival->tile, mark);
    piece_send(rival, tile_equal(next, rival->tile) ? mark : next,
               RUNNING_PACE * MAX(percent, SLOWEST_PERCENT) / 100);
    rival->left = MAX(rival->left - spare, 0);
}

static void tick(Sim *sim, Game *game) {
    int32_t passed = game_score(game);
    GamePiece *next = &game->pieces[passed];
    if (piece_is_within(sim, next, PASSING_PIXELS)) {
        game->ticks = 0;
        piece_score(sim, next);
        if (passed == 0) {
            game->rival_passed = 1;
            piece_tell(sim, next, GAME_STIRRED);
        }
    } else if (game->rival_passed > 0) {
        run_rival(sim, game);
    }
}

const GameRules RACE_RULES = {.lay = lay, .tick = tick};
