#include "sim/features/games/strings.h"

#include "puzzles/bits.h"
#include "sim/features/games/private.h"

int32_t strings_far_pole(const Game *game, Span span) {
    TilePoint from = game->pieces[span.pole].tile;
    int32_t nearest = NO_POLE;
    int64_t least = INT64_MAX;
    for (int32_t i = 0; i < game->count; i++) {
        int64_t east = game->pieces[i].tile.x - from.x;
        int64_t south = game->pieces[i].tile.y - from.y;
        if ((span.way == STRUNG_EAST ? south : east) == 0 && east + south > 0 &&
            east + south < least) {
            least = east + south;
            nearest = i;
        }
    }
    return nearest;
}

bool strings_span_between(const Game *game, int32_t pole, int32_t other, Span *span) {
    TilePoint own = game->pieces[pole].tile;
    TilePoint its = game->pieces[other].tile;
    bool first = own.x + own.y < its.x + its.y;
    *span = (Span){first ? pole : other, own.y == its.y ? STRUNG_EAST : STRUNG_SOUTH};
    return strings_far_pole(game, *span) == (first ? other : pole);
}

bool strings_span_toward(const Game *game, int32_t pole, Direction way, Span *span) {
    for (int32_t other = 0; other < game->count; other++) {
        if (strings_span_between(game, pole, other, span) &&
            tile_bearing(game->pieces[pole].tile, game->pieces[other].tile) == way) {
            return true;
        }
    }
    return false;
}

bool strings_cross(const Game *game, Span span, Span other) {
    Span across = span.way == STRUNG_EAST ? span : other;
    Span down = span.way == STRUNG_EAST ? other : span;
    TilePoint west = game->pieces[across.pole].tile;
    TilePoint north = game->pieces[down.pole].tile;
    if (span.way == other.way || west.x >= north.x || north.y >= west.y) {
        return false;
    }
    int32_t east = strings_far_pole(game, across);
    int32_t south = strings_far_pole(game, down);
    return east != NO_POLE && south != NO_POLE && north.x < game->pieces[east].tile.x &&
           west.y < game->pieces[south].tile.y;
}

bool strings_is_barred(const Game *game, Span span) {
    Span other = {0, span.way == STRUNG_EAST ? STRUNG_SOUTH : STRUNG_EAST};
    for (; other.pole < game->count; other.pole++) {
        if (game->strings.from[other.pole][other.way] > 0 && strings_cross(game, span, other)) {
            return true;
        }
    }
    return false;
}

static int32_t count_between(const Game *game, int32_t pole, int32_t other) {
    Span span;
    TilePoint own = game->pieces[pole].tile;
    TilePoint its = game->pieces[other].tile;
    return (own.x == its.x || own.y == its.y) && strings_span_between(game, pole, other, &span)
               ? game->strings.from[span.pole][span.way]
               : 0;
}

int32_t strings_count_at(const Game *game, int32_t pole) {
    int32_t count = 0;
    for (int32_t other = 0; other < game->count; other++) {
        count += count_between(game, pole, other);
    }
    return count;
}

int32_t strings_lacking(const Game *game, int32_t pole) {
    int32_t count = strings_count_at(game, pole);
    return game->pieces[pole].kind == POLE_UNNUMBERED ? count == 0
                                                      : game->pieces[pole].kind - count;
}

/* What tying once more would leave there. */
static int32_t next_count(const Game *game, Span span) {
    return (game->strings.from[span.pole][span.way] + 1) % (strings_most(game) + 1);
}

uint32_t strings_group(const Game *game, int32_t pole) {
    uint32_t group = 1U << pole;
    for (uint32_t searched = 0; searched != group;) {
        int32_t next = bits_first(group & ~searched);
        searched |= 1U << next;
        for (int32_t other = 0; other < game->count; other++) {
            group |= (uint32_t)(count_between(game, next, other) > 0) << other;
        }
    }
    return group;
}

/* A pole answers for its own tile and the four beside it. Between two, the one ahead does. */
bool strings_find_being(const Sim *sim, TilePoint tile, int32_t *index) {
    const Game *game = games_in_play(sim, GAME_STRINGS);
    uint64_t furthest = 0;
    *index = NO_POLE;
    for (int32_t i = 0; game && i < game->count; i++) {
        uint64_t far = tile_distance_squared(game->pieces[i].tile, sim_tile(sim));
        if (tile_distance_squared(game->pieces[i].tile, tile) <= 1 && far >= furthest) {
            furthest = far;
            *index = i;
        }
    }
    return *index != NO_POLE;
}

bool strings_consider(const Sim *sim, Prospect *prospect) {
    static const SentenceId TYINGS[] = {SAY_UNTIE, SAY_TIE_ONE, SAY_TIE_TWO};
    const Game *game = games_in_play(sim, GAME_STRINGS);
    int32_t pole = prospect->being.index;
    Span span;
    if (!game || prospect->being.feature != &GAMES_FEATURE) {
        return false;
    }
    prospect->tile = game->pieces[pole].tile;
    if (game->held == 0 || !strings_span_between(game, game->held - 1, pole, &span)) {
        return prospect_allow(sim, prospect,
                              SAYING(game->held - 1 == pole ? SAY_LET_STRING_GO : SAY_TAKE_STRING));
    }
    return strings_is_barred(game, span)
               ? prospect_deny(prospect, SAYING(SAY_WOULD_CROSS))
               : prospect_allow(sim, prospect, SAYING(TYINGS[next_count(game, span)]));
}

static void count_poles(Sim *sim, Game *game, GamePiece *last) {
    for (int32_t i = 0; i < game->count; i++) {
        bool content = strings_lacking(game, i) == 0;
        if (content && !game->pieces[i].done) {
            piece_score(sim, &game->pieces[i]);
        }
        game->pieces[i].done = content;
    }
    if (game_score(game) < game->count) {
        return;
    }
    if (bits_count(strings_group(game, 0)) < game->count) {
        last->done = false;
        sim_say(sim, SAYING(SAY_STRINGS_APART));
    } else if (game->slips == 0 && match_round(game->match)->measure > 0) {
        game_give_prize(sim, game, SAY_STRINGS_NEAT);
    }
}

void strings_use(Sim *sim, const Prospect *prospect) {
    static const GameMoment MOMENTS[] = {GAME_UNTIED, GAME_TIED, GAME_DOUBLED};
    Game *game = games_in_play(sim, GAME_STRINGS);
    int32_t pole = prospect->being.index;
    Span span;
    if (game->held == 0 || !strings_span_between(game, game->held - 1, pole, &span)) {
        game->held = game->held - 1 == pole ? 0 : pole + 1;
        piece_tell(sim, &game->pieces[pole], game->held > 0 ? GAME_TAKEN : GAME_UNTIED);
        return;
    }
    int32_t *count = &game->strings.from[span.pole][span.way];
    *count = next_count(game, span);
    game->held = 0;
    game->slips = MIN(game->slips + (*count == 0), SLIPS_MAX);
    game_note_progress(game);
    piece_tell(sim, &game->pieces[pole], MOMENTS[*count]);
    count_poles(sim, game, &game->pieces[pole]);
}

static void code(Codec *codec, Game *game) {
    codec_count(codec, &game->held, game->count);
    for (Span span = {0, STRUNG_EAST}; span.pole < game->count; span.pole++) {
        for (span.way = STRUNG_EAST; span.way < STRUNG_WAYS; span.way++) {
            codec_count(codec, &game->strings.from[span.pole][span.way],
                        strings_far_pole(game, span) == NO_POLE ? 0 : strings_most(game));
        }
    }
}

const GameRules STRINGS_RULES = {.lay = poles_lay, .code = code};
