/* Setting out the poles. A web of strings is grown on a lattice, changed a span at a time until its
 * numbers have one answer that is hard enough, and then taken down. */
#include "sim/features/games/private.h"

#include "sim/features/games/strings.h"

enum {
    APART_ACROSS = 3, /* tiles */
    APART_DOWN = 2,
    COLUMNS = (FIELD_WIDTH - 1) / APART_ACROSS + 1,
    ROWS = (FIELD_HEIGHT - 1) / APART_DOWN + 1,
    REACH = 3, /* places of the lattice, from a pole to a new one */
    GROWINGS_MAX = 2000,
    CHANGES_MAX = 200,
    WEATHERED_EVERY = 4,
};

/* Whether a pole is there, or a string passes over it. */
static bool is_taken(const Game *game, TilePoint tile) {
    for (Span span = {0, STRUNG_EAST}; span.pole < game->count; span.pole++) {
        TilePoint from = game->pieces[span.pole].tile;
        span.way = from.y == tile.y ? STRUNG_EAST : STRUNG_SOUTH;
        bool onward = (from.x == tile.x || from.y == tile.y) && tile.x + tile.y > from.x + from.y;
        if (tile_equal(from, tile)) {
            return true;
        }
        if (onward && game->strings.from[span.pole][span.way] > 0) {
            TilePoint to = game->pieces[strings_far_pole(game, span)].tile;
            if (tile.x + tile.y < to.x + to.y) {
                return true;
            }
        }
    }
    return false;
}

static bool takes_a_pole(const Sim *sim, const Field *field, TilePoint tile) {
    return !field_is_tangled(field, tile) && field_is_plain(sim, tile);
}

static void grow(const Sim *sim, const Field *field, Game *game, Random *dice) {
    int32_t from = random_between(dice, 0, game->count - 1);
    DirectionInfo way = DIRECTIONS[2 * random_below(dice, DIRECTION_COUNT / 2)];
    TilePoint tile = game->pieces[from].tile;
    bool clear = true;
    Span span;
    for (int32_t steps = random_between(dice, 1, REACH); steps > 0 && clear; steps--) {
        tile = tile_offset(tile, (int64_t)way.x * APART_ACROSS, (int64_t)way.y * APART_DOWN);
        clear = !is_taken(game, tile);
    }
    if (clear && takes_a_pole(sim, field, tile)) {
        game->pieces[game->count++] = piece_at(tile);
        strings_span_between(game, from, game->count - 1, &span);
        game->strings.from[span.pole][span.way] = random_between(dice, 1, strings_most(game));
    }
}

static int32_t difficulty(Game *game) {
    Stringing solution;
    for (int32_t i = 0; i < game->count; i++) {
        bool worn = game_has_twist(game, TWIST_WEATHERED) && i % WEATHERED_EVERY == 1;
        game->pieces[i].kind = worn ? POLE_UNNUMBERED : MAX(strings_count_at(game, i), 1);
    }
    return strings_solve(game, &solution);
}

/* A change that would part the web leaves it with no answer or with another, and either will do to
 * judge it by. */
static bool harden(Game *game, Random *dice) {
    int32_t wanted = match_round(game->match)->measure;
    int32_t best = difficulty(game);
    for (int32_t changes = 0; changes < CHANGES_MAX && best != wanted; changes++) {
        Span span = {random_between(dice, 0, game->count - 1), random_below(dice, STRUNG_WAYS)};
        int32_t *count = &game->strings.from[span.pole][span.way];
        int32_t was = *count;
        if (strings_far_pole(game, span) == NO_POLE || strings_is_barred(game, span)) {
            continue;
        }
        *count = (was + random_between(dice, 1, strings_most(game))) % (strings_most(game) + 1);
        int32_t now = difficulty(game);
        bool nearer = best < 0 ? now >= best : now >= 0 && ABS(now - wanted) <= ABS(best - wanted);
        best = nearer ? now : best;
        *count = nearer ? *count : was;
    }
    return difficulty(game) >= 0;
}

bool poles_lay(const Sim *sim, Game *game, Random *dice) {
    Field field;
    TileArea area = game_field(game->match.anchor);
    int32_t poles = match_round(game->match)->pieces;
    TilePoint first = {area.x + (int64_t)APART_ACROSS *
                                    random_between(dice, COLUMNS / 2 - 1, COLUMNS / 2),
                       area.y + (int64_t)APART_DOWN * random_between(dice, ROWS / 2 - 1, ROWS / 2)};
    field_measure(&field, sim, area, game->match.anchor);
    if (!takes_a_pole(sim, &field, first)) {
        return false;
    }
    game->pieces[game->count++] = piece_at(first);
    for (int32_t tries = 0; tries < GROWINGS_MAX && game->count < poles; tries++) {
        grow(sim, &field, game, dice);
    }
    bool laid = game->count == poles && harden(game, dice);
    game->strings = (Stringing){{{0}}};
    return laid;
}
