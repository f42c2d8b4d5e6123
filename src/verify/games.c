/* How the bot plays the games on the land. It goes by what a player can see or has seen, but for
 * the order of the lamps, which it is taken to have worked out, and it guesses only at bells. */
#include "verify/bot.h"

#include <string.h>

#include "sim/features/games/bells.h"
#include "sim/features/games/meadow.h"
#include "sim/features/games/strings.h"

enum {
    LOOK_TICKS = 6,
    LOOKS_AT_A_BEAST = 150,
    PATIENCE_TICKS = 3 * 60 * TICKS_PER_SECOND,
    HELD_UP_TICKS = 5 * TICKS_PER_SECOND, /* that it waits for pieces that could not be laid */
    RUNNING_CLEAR = 6,                    /* tiles from the beast */
};

static void tick_toward(Bot bot, TilePoint tile, bool run) {
    bot_head_for(bot, COMMAND_GOTO, tile, run);
    bot_wait(bot);
}

static const GamePiece *nearest_piece(const Sim *sim, const Game *game) {
    const GamePiece *nearest = NULL;
    uint64_t least = UINT64_MAX;
    for (const GamePiece *each = game->pieces; each < game->pieces + game->count; each++) {
        uint64_t far = tile_distance_squared(each->tile, sim_tile(sim));
        if (!each->done && far < least) {
            least = far;
            nearest = each;
        }
    }
    return nearest;
}

static void chase_page(Bot bot, const Game *game) {
    bool keeps_on = false;
    for (const GamePiece *each = game->pieces; each < game->pieces + game->count; each++) {
        keeps_on = keeps_on || (!each->done && tile_equal(each->tile, bot.sim->player.walk.target));
    }
    tick_toward(bot, keeps_on ? bot.sim->player.walk.target : nearest_piece(bot.sim, game)->tile,
                true);
}

/* Behind a sheep, and ahead of a goat; failing that, at the beast itself. */
static TilePoint stand_for(const Sim *sim, const Game *game, const GamePiece *beast) {
    TilePoint next = game_toward_fold(sim, game, beast->tile);
    if (beast->kind == BEAST_GOAT) {
        return game_toward_fold(sim, game, next);
    }
    for (int32_t tries = 0; tries < 3; tries++) {
        Direction back = (Direction)floor_modulo(
            (int64_t)tile_bearing(next, beast->tile) + (tries + 1) % 3 - 1, DIRECTION_COUNT);
        TilePoint near = tile_toward(beast->tile, back);
        TilePoint far = tile_toward(near, back);
        if (game_is_in_reach(sim, game, near)) {
            return game_is_in_reach(sim, game, far) ? far : near;
        }
    }
    return beast->tile;
}

static void drive_flock(Bot bot, const Game *game) {
    const Sim *sim = bot.sim;
    const GamePiece *beast = nearest_piece(sim, game);
    for (int32_t looks = 0; looks < LOOKS_AT_A_BEAST && game->count > 0 && !beast->done; looks++) {
        TilePoint stand = stand_for(sim, game, beast);
        for (int32_t ticks = 0; ticks < LOOK_TICKS; ticks++) {
            tick_toward(bot, stand, tile_distance(beast->tile, sim_tile(sim)) >= RUNNING_CLEAR);
        }
    }
}

/* It begins again from the first if one has gone out behind it. */
static void light_lamps(Bot bot, const Game *game) {
    bool burning = true;
    for (int32_t i = 0; i < game->count && game->cheer == 0 && burning; i++) {
        const GamePiece *lamp = &game->pieces[i];
        for (int32_t ticks = 0; ticks < PATIENCE_TICKS / 16 && game->cheer == 0 &&
                                (!lamp->done || lamp->ticks < lamp->full);
             ticks++) {
            tick_toward(bot, lamp->tile, true);
        }
        for (int32_t before = 0; before < i; before++) {
            burning = burning && game->pieces[before].done;
        }
    }
    bot_wait(bot);
}

/* Once whatever the night has left there is picked up. */
static bool takes_a_peg(const Sim *sim, TilePoint tile) {
    Verb verb = sim_prospect_at(sim, tile).verb;
    return verb == VERB_PEG || verb == VERB_COLLECT;
}

/* A near tile that agrees with the most pegs, and is not nearer to any than it says. Were it always
 * the nearest, the pegs could stay in a line, and say nothing new. */
static void plant_peg(Bot bot, const Game *game) {
    const Sim *sim = bot.sim;
    TileArea field = game_field(game->match.anchor);
    TilePoint best = game->match.anchor;
    int64_t least = INT64_MAX;
    for (int32_t i = 0; i < area_count(field); i++) {
        TilePoint tile = area_tile(field, i);
        int64_t cost = tile_distance(tile, sim_tile(sim)) +
                       (int64_t)(hash_mix((uint64_t)sim->tick, (uint64_t)i) % ROOM_HEIGHT);
        for (const GamePiece *peg = game->pegs; peg < game->pegs + game->peg_count; peg++) {
            int32_t paces = game_paces(peg->tile, tile);
            cost += paces < peg->kind ? INT32_MAX : paces > peg->kind ? ROOM_TILES : 0;
        }
        if (cost < least && game_is_in_reach(sim, game, tile) && takes_a_peg(sim, tile)) {
            least = cost;
            best = tile;
        }
    }
    bot_click(bot, COMMAND_VISIT, best);
    bot_wait(bot);
}

/* Whether it keeps the round's rule, and would have given every try on the slate its marks. */
static bool could_be_the_peal(const Game *game, const Peal *peal) {
    uint32_t used = 0;
    bool could = true;
    for (int32_t i = 0; i < bells_length(game); i++) {
        could = could && (game_has_twist(game, TWIST_REPEATS) || !(used >> peal->bells[i] & 1));
        used |= 1U << peal->bells[i];
    }
    for (const Peal *tried = game->slate; could && tried < game->slate + bells_tries(game);
         tried++) {
        PealMarks given = bells_marks(game, &game->peal, tried);
        PealMarks would = bells_marks(game, peal, tried);
        could = memcmp(&given, &would, sizeof given) == 0;
    }
    return could;
}

static void ring_bell(Bot bot, const Game *game) {
    Peal peal = {{0}};
    uint64_t number =
        hash_point((uint64_t)game->slips, game->match.anchor.x, game->match.anchor.y) >> 1;
    do {
        uint64_t digits = number++;
        for (int32_t i = 0; i < bells_length(game); i++, digits /= (uint64_t)game->count) {
            peal.bells[i] = (int32_t)(digits % (uint64_t)game->count);
        }
    } while (!could_be_the_peal(game, &peal));
    bot_click(bot, COMMAND_VISIT, game->pieces[peal.bells[game->rung % bells_length(game)]].tile);
    bot_wait(bot);
}

/* Each stroke takes as long as it does with the key held. */
static void use(Bot bot, TilePoint tile, Verb verb) {
    bot_click(bot, COMMAND_VISIT, tile);
    for (int32_t ticks = 0; ticks < verb_ticks(verb); ticks++) {
        bot_wait(bot);
    }
}

static void mow(Bot bot, const Game *game) {
    TilePoint tile = game->match.anchor;
    meadow_prove_safe(game, sim_tile(bot.sim), &tile);
    use(bot, tile, VERB_MOW);
}

static void tie_string(Bot bot, const Game *game) {
    Span span = {0, STRUNG_EAST};
    int32_t wanted;
    if (!strings_find_fault(game, sim_tile(bot.sim), &span, &wanted)) {
        bot_wait(bot);
        return;
    }
    TilePoint ends[] = {game->pieces[span.pole].tile,
                        game->pieces[strings_far_pole(game, span)].tile};
    bool backward =
        tile_distance(ends[1], sim_tile(bot.sim)) < tile_distance(ends[0], sim_tile(bot.sim));
    if (game->held > 0) {
        use(bot, game->pieces[game->held - 1].tile, VERB_TIE);
    }
    use(bot, ends[backward], VERB_TIE);
    use(bot, ends[!backward], VERB_TIE);
}

static void follow_course(Bot bot, const Game *game) {
    tick_toward(bot, game->pieces[game_score(game)].tile, true);
}

void bot_play_game(Bot bot, TilePoint anchor) {
    static void (*const MOVES[GAME_COUNT])(Bot, const Game *) = {
        [GAME_PAGES] = chase_page,      [GAME_FLOCK] = drive_flock,   [GAME_LAMPS] = light_lamps,
        [GAME_SURVEY] = plant_peg,      [GAME_BELLS] = ring_bell,     [GAME_RACE] = follow_course,
        [GAME_REGATTA] = follow_course, [GAME_TRAIL] = follow_course, [GAME_MEADOW] = mow,
        [GAME_STRINGS] = tie_string,
    };
    const Sim *sim = bot.sim;
    bot_travel_toward(bot, anchor);
    bot_go(bot, anchor, NULL);
    bot_click(bot, COMMAND_GOTO, anchor);
    bot_wait(bot);
    int32_t held_up = 0;
    for (int64_t end = sim->tick + PATIENCE_TICKS; games_playing(sim) && sim->tick < end;) {
        const Game *game = games_playing(sim);
        held_up += game->count == 0;
        if (held_up > HELD_UP_TICKS ||
            (game_is_won(game) && tile_equal(game->match.anchor, anchor))) {
            return;
        }
        if (game->cheer > 0 || game_score(game) == game->count) {
            tick_toward(bot, game->match.anchor, true);
        } else {
            MOVES[game->match.id](bot, game);
        }
    }
}
