#include "sim/features/games/bells.h"

#include <string.h>

#include "sim/features/games/private.h"

enum { SWING_TICKS = 36, PAR_TRIES = 5, POST = -1 };

bool bells_marks_are_placed(const Game *game) {
    return !game_has_twist(game, TWIST_COUNTED) || game->hints > 0 || game->slips >= SLATE_TRIES;
}

/* Each bell of the peal answers for one of the try at most. */
PealMarks bells_marks(const Game *game, const Peal *peal, const Peal *tried) {
    PealMarks marks = {{PEAL_ABSENT}};
    int32_t spare[PIECES_MAX] = {0};
    int32_t in_place = 0;
    int32_t elsewhere = 0;
    for (int32_t i = 0; i < bells_length(game); i++) {
        spare[peal->bells[i]] += peal->bells[i] != tried->bells[i];
    }
    for (int32_t i = 0; i < bells_length(game); i++) {
        marks.of[i] = peal->bells[i] == tried->bells[i] ? PEAL_IN_PLACE
                      : spare[tried->bells[i]]-- > 0    ? PEAL_ELSEWHERE
                                                        : PEAL_ABSENT;
        in_place += marks.of[i] == PEAL_IN_PLACE;
        elsewhere += marks.of[i] == PEAL_ELSEWHERE;
    }
    for (int32_t i = 0; i < bells_length(game) && !bells_marks_are_placed(game); i++) {
        marks.of[i] = i < in_place               ? PEAL_IN_PLACE
                      : i < in_place + elsewhere ? PEAL_ELSEWHERE
                                                 : PEAL_ABSENT;
    }
    return marks;
}

static bool lay(const Sim *sim, Game *game, Random *dice) {
    if (!field_scatter(sim, game, dice, 3, 7)) {
        return false;
    }
    for (uint32_t used = 0, i = 0; i < (uint32_t)bells_length(game);) {
        int32_t bell = random_between(dice, 0, game->count - 1);
        if (game_has_twist(game, TWIST_REPEATS) || !(used >> bell & 1)) {
            used |= 1U << bell;
            game->peal.bells[i++] = bell;
        }
    }
    return true;
}

static void tick(Sim *sim, Game *game) {
    (void)sim;
    for (GamePiece *bell = game->pieces; bell < game->pieces + game->count; bell++) {
        bell->ticks -= bell->ticks > 0;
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
    return game && (*index != POST || (game->rung > 0 && is_by(game->match.anchor, tile)));
}

bool bells_consider(const Sim *sim, Prospect *prospect) {
    const Game *game = games_in_play(sim, GAME_BELLS);
    int32_t bell = prospect->being.index;
    if (!game || prospect->being.feature != &GAMES_FEATURE) {
        return false;
    }
    prospect->tile = bell == POST ? game->match.anchor : game->pieces[bell].tile;
    return prospect_allow(sim, prospect, SAYING(bell == POST ? SAY_RUB_OUT : SAY_RING_BELL));
}

static void mark_try(Sim *sim, Game *game, TilePoint tile) {
    PealMarks marks = bells_marks(game, &game->peal, &game->ringing);
    int32_t in_place = 0;
    for (int32_t i = 0; i < bells_length(game); i++) {
        in_place += marks.of[i] == PEAL_IN_PLACE;
    }
    if (in_place == bells_length(game)) {
        for (int32_t i = 0; i < game->count; i++) {
            game->pieces[i].done = true;
        }
        if (game->slips < PAR_TRIES && game_has_twist(game, TWIST_COUNTED)) {
            game_give_prize(sim, game, SAY_BELLS_NEAT);
        }
        return;
    }
    if (bells_tries(game) == SLATE_TRIES) {
        memmove(game->slate, game->slate + 1, sizeof game->slate - sizeof *game->slate);
    }
    game->slips = MIN(game->slips + 1, SLIPS_MAX);
    game->slate[bells_tries(game) - 1] = game->ringing;
    game->rung = 0;
    if (game->slips == SLATE_TRIES && game_has_twist(game, TWIST_COUNTED) && game->hints == 0) {
        sim_say(sim, SAYING(SAY_BELLS_KINDER));
    }
    sim_emit(sim, EVENT_GAME, tile, GAME_TRIED, in_place);
}

void bells_ring(Sim *sim, const Prospect *prospect) {
    Game *game = games_in_play(sim, GAME_BELLS);
    game_note_progress(game);
    if (prospect->being.index == POST || game->rung == bells_length(game)) {
        game->rung = 0;
        sim_emit(sim, EVENT_GAME, game->match.anchor, GAME_RUBBED, 0);
        return;
    }
    GamePiece *bell = &game->pieces[prospect->being.index];
    bell->ticks = SWING_TICKS;
    game->ringing.bells[game->rung++] = prospect->being.index;
    piece_tell(sim, bell, GAME_STIRRED);
    if (game->rung == bells_length(game)) {
        mark_try(sim, game, bell->tile);
    }
}

static void code_peal(Codec *codec, const Game *game, Peal *peal) {
    for (int32_t i = 0; i < bells_length(game); i++) {
        codec_count(codec, &peal->bells[i], game->count - 1);
    }
}

static void code(Codec *codec, Game *game) {
    code_peal(codec, game, &game->peal);
    code_peal(codec, game, &game->ringing);
    codec_count(codec, &game->rung, bells_length(game));
    for (int32_t i = 0; i < bells_tries(game); i++) {
        code_peal(codec, game, &game->slate[i]);
    }
}

const GameRules BELLS_RULES = {lay, tick, code};
