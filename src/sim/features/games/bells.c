/* The bells round the post ring a peal, which the player rings back. A wrong bell, or the post,
 * plays it again. A piece's `ticks` is how long it will go on swinging. */
#include "sim/features/games/private.h"

enum {
    LEAD_IN_TICKS = 2 * CHIME_TICKS,
    SHUFFLE_TICKS = 60,
    SWING_TICKS = 36,
    HEARING_TILES = 3,
    POST = -1
};

static int32_t peal_length(const Game *game) {
    return match_round(game->match)->measure;
}

static int32_t peal_ticks(const Game *game) {
    return LEAD_IN_TICKS + peal_length(game) * CHIME_TICKS;
}

bool game_is_pealing(const Game *game) {
    return game->ticks <
           peal_ticks(game) +
               (game_has_twist(game, TWIST_SHUFFLED) ? SHUFFLE_TICKS : -CHIME_TICKS / 2);
}

int32_t game_next_bell(const Game *game) {
    int32_t rung = MIN(game->rung, peal_length(game) - 1);
    return game->peal[game_has_twist(game, TWIST_BACKWARD) ? peal_length(game) - 1 - rung : rung];
}

static bool lay(const Sim *sim, Game *game, Random *dice) {
    if (!field_scatter(sim, game, dice, 3, 9)) {
        return false;
    }
    for (int32_t i = 0, bell = 0; i < peal_length(game); i++) {
        game->peal[i] = bell = (bell + random_between(dice, 1, game->count - 1)) % game->count;
    }
    return true;
}

static void shuffle(const Sim *sim, Game *game) {
    Random dice = piece_dice(sim, game->pieces);
    int32_t by = random_between(&dice, 1, game->count - 1);
    TilePoint places[PIECES_MAX] = {{0, 0}};
    for (int32_t i = 0; i < game->count; i++) {
        places[i] = game->pieces[(i + by) % game->count].tile;
    }
    for (int32_t i = 0; i < game->count; i++) {
        piece_send(&game->pieces[i], places[i], 0);
        game->pieces[i].pace = STEP_FULL / SHUFFLE_TICKS + 1;
    }
}

static void tick(Sim *sim, Game *game) {
    if (game->ticks == 1 && game->match.round + game->slips == 0 &&
        tile_distance(sim_tile(sim), game->match.anchor) > HEARING_TILES) {
        game->ticks = 0; /* the first peal waits for the player to come to the post */
    }
    int32_t since = game->ticks - LEAD_IN_TICKS;
    for (GamePiece *bell = game->pieces; bell < game->pieces + game->count; bell++) {
        bell->ticks -= bell->ticks > 0;
        piece_advance(bell);
    }
    if (since >= 0 && since % CHIME_TICKS == 0 && since / CHIME_TICKS < peal_length(game)) {
        GamePiece *bell = &game->pieces[game->peal[since / CHIME_TICKS]];
        bell->ticks = SWING_TICKS;
        piece_tell(sim, bell, GAME_STIRRED);
    } else if (game->ticks == peal_ticks(game) && game_has_twist(game, TWIST_SHUFFLED)) {
        shuffle(sim, game);
    }
}

static bool is_by(TilePoint a, TilePoint b) {
    return area_contains(tile_surroundings(a, 1, 1), b);
}

/* They stand well apart and block nobody, so each answers for the tiles round it. */
bool bells_find_being(const Sim *sim, TilePoint tile, int32_t *index) {
    const Game *game = games_in_play(sim, GAME_BELLS);
    *index = POST;
    for (int32_t i = 0; game && i < game->count; i++) {
        *index = is_by(game->pieces[i].tile, tile) ? i : *index;
    }
    return game && (*index != POST || is_by(game->match.anchor, tile));
}

bool bells_consider(const Sim *sim, Prospect *prospect) {
    if (prospect->being.feature != &GAMES_FEATURE) {
        return false;
    }
    return game_is_pealing(games_playing(sim))
               ? prospect_deny(prospect, SAYING(SAY_LISTEN_FIRST))
               : prospect_allow(
                     sim, prospect,
                     SAYING(prospect->being.index == POST ? SAY_HEAR_PEAL : SAY_RING_BELL));
}

void bells_ring(Sim *sim, const Prospect *prospect) {
    Game *game = games_in_play(sim, GAME_BELLS);
    int32_t index = prospect->being.index;
    bool right = index == game_next_bell(game);
    game->rung = right ? MIN(game->rung + 1, peal_length(game)) : 0;
    game->ticks = right ? game->ticks : 0;
    if (index != POST) {
        game->pieces[index].ticks = SWING_TICKS;
    }
    if (right) {
        piece_tell(sim, &game->pieces[index], GAME_SCORED);
    } else if (index != POST) {
        piece_slip(sim, &game->pieces[index]);
    }
    for (int32_t i = 0; i < game->count && game->rung == peal_length(game); i++) {
        game->pieces[i].done = true;
    }
}

const GameRules BELLS_RULES = {lay, tick};
