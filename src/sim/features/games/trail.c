/* Each set of prints points to the next, and at the last is the animal. */
#include "sim/features/games/private.h"

enum { LEG_TILES = 17, FAINT_LEG_TILES = 12, FINDING_PIXELS = 28 };

static bool lay(const Sim *sim, Game *game, Random *dice) {
    return course_lay(sim, game, dice,
                      game_has_twist(game, TWIST_FAINT) ? FAINT_LEG_TILES : LEG_TILES);
}

static void tick(Sim *sim, Game *game) {
    GamePiece *next = &game->pieces[game_score(game)];
    if (piece_is_within(sim, next, FINDING_PIXELS)) {
        game->ticks = 0;
        piece_score(sim, next);
    }
}

const GameRules TRAIL_RULES = {.lay = lay, .tick = tick};
