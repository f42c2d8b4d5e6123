#include "sim/features/games/meadow.h"

#include "sim/features/games/private.h"

enum {
    TILES_A_NEST_TENFOLD = 54,
    SPARE_TILES = 24, /* for the opening */
    NEST_MOVES_MAX = 400,
    REGROWING_TICKS = 2 * TICKS_PER_SECOND,
    KINDER_RESTARTS = 3, /* each takes away an eighth of the nests */
};

const TilePoint *meadow_ways(const Game *game) {
    static const TilePoint WAYS[][MEADOW_WAYS] = {
        {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}},
        {{0, -2}, {0, -1}, {-2, 0}, {-1, 0}, {1, 0}, {2, 0}, {0, 1}, {0, 2}},
        {{-1, -2}, {1, -2}, {-2, -1}, {2, -1}, {-2, 1}, {2, 1}, {-1, 2}, {1, 2}}};
    return WAYS[game_has_twist(game, TWIST_LEAPS) ? 2 : game_has_twist(game, TWIST_CROSSWISE)];
}

static bool touches(const Game *game, TilePoint tile, TilePoint other) {
    bool near = ABS(tile.x - other.x) <= MEADOW_REACH && ABS(tile.y - other.y) <= MEADOW_REACH;
    for (int32_t way = 0; near && way < MEADOW_WAYS; way++) {
        if (tile_equal(meadow_beside(game, tile, way), other)) {
            return true;
        }
    }
    return false;
}

TileArea meadow_area(Match match) {
    TileArea field = game_field(match.anchor);
    int32_t tiles = match_round(match)->pieces * TILES_A_NEST_TENFOLD / 10 + SPARE_TILES;
    int32_t height = MIN((int32_t)square_root((uint64_t)tiles * 2 / 3), FIELD_HEIGHT - 2);
    int32_t width = MIN(tiles / height, FIELD_WIDTH);
    return (TileArea){CLAMP(match.anchor.x - width / 2, field.x, field.x + FIELD_WIDTH - width),
                      CLAMP(match.anchor.y - height / 2, field.y, field.y + FIELD_HEIGHT - height),
                      width, height};
}

/* -1 for a tile that is outside the field. */
static int32_t place_of(const Game *game, TilePoint tile) {
    TileArea field = game_field(game->match.anchor);
    return area_contains(field, tile) ? area_index(field, tile) : -1;
}

static bool is_standing(const Game *game, TilePoint tile) {
    int32_t place = place_of(game, tile);
    return place >= 0 && game->hay[place] == HAY_STANDING;
}

static GamePiece *nest_at(Game *game, TilePoint tile) {
    for (GamePiece *nest = game->pieces; nest < game->pieces + game->count; nest++) {
        if (tile_equal(nest->tile, tile)) {
            return nest;
        }
    }
    return NULL;
}

static int32_t count_touched(const Game *game, TilePoint tile, bool only_found) {
    int32_t count = 0;
    for (const GamePiece *nest = game->pieces; nest < game->pieces + game->count; nest++) {
        count += (nest->done || !only_found) && touches(game, tile, nest->tile);
    }
    return count;
}

/* Of the tiles round it, those that stand and hold no nest that has been found. */
static int32_t count_doubts(const Game *game, TilePoint tile) {
    int32_t count = 0;
    for (int32_t way = 0; way < MEADOW_WAYS; way++) {
        count += is_standing(game, meadow_beside(game, tile, way));
    }
    return count - count_touched(game, tile, true);
}

void meadow_look(const Game *game, Swathe swathes[FIELD_TILES]) {
    TileArea field = game_field(game->match.anchor);
    for (int32_t i = 0; i < FIELD_TILES; i++) {
        swathes[i] = (Swathe){.hay = game->hay[i]};
        if (game->hay[i] == HAY_MOWN) {
            swathes[i].touches = count_touched(game, area_tile(field, i), false);
            swathes[i].spent =
                swathes[i].touches == 0 || count_doubts(game, area_tile(field, i)) == 0;
        }
    }
    for (const GamePiece *nest = game->pieces; nest < game->pieces + game->count; nest++) {
        if (nest->done && is_standing(game, nest->tile)) {
            swathes[place_of(game, nest->tile)].found = true;
            swathes[place_of(game, nest->tile)].flushed = nest->kind == NEST_FLUSHED;
        }
    }
}

int32_t meadow_flushes(const Game *game) {
    int32_t count = 0;
    for (const GamePiece *nest = game->pieces; nest < game->pieces + game->count; nest++) {
        count += nest->kind == NEST_FLUSHED;
    }
    return count;
}

/* And on outward from each tile that touches no nest. Gives how many fell. */
static int32_t cut(Game *game, TilePoint first) {
    TilePoint fallen[FIELD_TILES] = {first};
    int32_t count = 1;
    game->hay[place_of(game, first)] = HAY_MOWN;
    for (int32_t i = 0; i < count; i++) {
        bool clear = count_touched(game, fallen[i], false) == 0;
        for (int32_t way = 0; clear && way < MEADOW_WAYS; way++) {
            TilePoint next = meadow_beside(game, fallen[i], way);
            if (is_standing(game, next)) {
                game->hay[place_of(game, next)] = HAY_MOWN;
                fallen[count++] = next;
            }
        }
    }
    return count;
}

/* Whether a mown tile beside it has no more hay round it than it has nests. */
static bool is_cornered(const Game *game, const GamePiece *nest) {
    for (int32_t side = 0; side < MEADOW_WAYS; side++) {
        TilePoint beside = meadow_beside(game, nest->tile, side);
        int32_t standing = 0;
        if (place_of(game, beside) < 0 || game->hay[place_of(game, beside)] != HAY_MOWN) {
            continue;
        }
        for (int32_t way = 0; way < MEADOW_WAYS; way++) {
            standing += is_standing(game, meadow_beside(game, beside, way));
        }
        if (standing == count_touched(game, beside, false)) {
            return true;
        }
    }
    return false;
}

/* The anchor is where the mowing begins, so none is beside it. */
static void move_nest(Game *game, GamePiece *nest, Random *dice) {
    TileArea area = meadow_area(game->match);
    TilePoint tile;
    do {
        tile = area_tile(area, random_between(dice, 0, area_count(area) - 1));
    } while (!is_standing(game, tile) || nest_at(game, tile) ||
             tile_equal(tile, game->match.anchor) || touches(game, game->match.anchor, tile));
    *nest = piece_at(tile);
}

static bool can_bear_hay(const Sim *sim, const Game *game, const Field *field, TilePoint tile) {
    return area_contains(meadow_area(game->match), tile) && !is_standing(game, tile) &&
           !field_is_tangled(field, tile) &&
           object_has(sim_tile_at(sim, tile).object, TRAIT_SCENERY);
}

/* From the anchor, by the ways that the numbers count: of any other tile they could tell nothing.
 * Gives how many it stands on. */
static int32_t grow_hay(const Sim *sim, Game *game) {
    Field field;
    TilePoint grown[FIELD_TILES] = {game->match.anchor};
    field_measure(&field, sim, game_field(grown[0]), grown[0]);
    if (!can_bear_hay(sim, game, &field, grown[0])) {
        return 0;
    }
    int32_t count = 1;
    game->hay[place_of(game, grown[0])] = HAY_STANDING;
    for (int32_t i = 0; i < count; i++) {
        for (int32_t way = 0; way < MEADOW_WAYS; way++) {
            TilePoint next = meadow_beside(game, grown[i], way);
            if (can_bear_hay(sim, game, &field, next)) {
                game->hay[place_of(game, next)] = HAY_STANDING;
                grown[count++] = next;
            }
        }
    }
    return count;
}

/* One nest at a time is moved, and stays if that takes the meadow no further from its measure. */
static bool lay(const Sim *sim, Game *game, Random *dice) {
    const RoundInfo *round = match_round(game->match);
    int32_t tiles = grow_hay(sim, game);
    int32_t all = area_count(meadow_area(game->match));
    if (tiles < all * 2 / 3) {
        return false;
    }
    int32_t nests = round->pieces * tiles / all * (8 - MIN(game->restarts, KINDER_RESTARTS)) / 8;
    int32_t wanted = round->measure / (1 + game->restarts);
    for (; game->count < MAX(nests, 3); game->count++) {
        move_nest(game, &game->pieces[game->count], dice);
    }
    int32_t best = meadow_difficulty(game);
    for (int32_t moves = 0; moves < NEST_MOVES_MAX && best != wanted; moves++) {
        GamePiece *nest = &game->pieces[random_between(dice, 0, game->count - 1)];
        GamePiece was = *nest;
        move_nest(game, nest, dice);
        int32_t now = meadow_difficulty(game);
        bool nearer = best < 0 ? now >= best : now >= 0 && ABS(now - wanted) <= ABS(best - wanted);
        best = nearer ? now : best;
        *nest = nearer ? *nest : was;
    }
    cut(game, game->match.anchor);
    for (GamePiece *nest = game->pieces; nest < game->pieces + game->count; nest++) {
        nest->done = is_cornered(game, nest);
    }
    return best >= 0 && game_score(game) <= game->count / 2;
}

/* Whether a number has all its nests found, and other hay left round it. */
static bool can_be_swept(const Game *game, TilePoint tile) {
    return count_touched(game, tile, true) == count_touched(game, tile, false) &&
           count_doubts(game, tile) > 0;
}

/* Gives how many fell. */
static int32_t sweep(Game *game, TilePoint number) {
    int32_t count = 0;
    for (int32_t way = 0; way < MEADOW_WAYS; way++) {
        TilePoint tile = meadow_beside(game, number, way);
        count += is_standing(game, tile) && !nest_at(game, tile) ? cut(game, tile) : 0;
    }
    return count;
}

bool meadow_consider(const Sim *sim, Prospect *prospect) {
    Game *game = games_in_play(sim, GAME_MEADOW);
    if (!game || place_of(game, prospect->tile) < 0 ||
        game->hay[place_of(game, prospect->tile)] == HAY_NONE) {
        return false;
    }
    if (recipe_of(prospect->object) != RECIPE_NONE) {
        return false; /* it has been built on since, and that can be taken up */
    }
    const GamePiece *nest = nest_at(game, prospect->tile);
    if (nest && nest->done) {
        return prospect_deny(prospect, SAYING(SAY_MIND_THE_NEST));
    }
    bool standing = is_standing(game, prospect->tile);
    if ((standing || can_be_swept(game, prospect->tile)) && meadow_flushes(game) < FLUSHES_MAX) {
        return prospect_allow(sim, prospect, SAYING(standing ? SAY_MOW : SAY_MOW_ROUND));
    }
    prospect->verb = VERB_NONE; /* nor is what grew there before to be gathered */
    return true;
}

void meadow_mow(Sim *sim, const Prospect *prospect) {
    Game *game = games_in_play(sim, GAME_MEADOW);
    GamePiece *struck = nest_at(game, prospect->tile);
    game_note_progress(game);
    if (struck) {
        struck->done = true;
        struck->kind = NEST_FLUSHED;
        piece_slip(sim, struck);
        if (game->slips < FLUSHES_MAX) {
            sim_say(sim, SAYING_OF(SAY_LARK_FLUSHED, fact(FACT_WORDING, game->slips - 1)));
        }
        return;
    }
    int32_t fallen =
        is_standing(game, prospect->tile) ? cut(game, prospect->tile) : sweep(game, prospect->tile);
    sim_emit(sim, EVENT_GAME, prospect->tile, GAME_MOWN, fallen);
    for (GamePiece *nest = game->pieces; nest < game->pieces + game->count; nest++) {
        if (!nest->done && is_cornered(game, nest)) {
            piece_score(sim, nest);
        }
    }
    if (game_score(game) == game->count && game->slips == 0 &&
        match_round(game->match)->measure > 0) {
        game_give_prize(sim, game, SAY_MEADOW_NEAT);
    }
}

static void tick(Sim *sim, Game *game) {
    if (game->ticks >= REGROWING_TICKS && meadow_flushes(game) >= FLUSHES_MAX) {
        games_restart(sim);
    }
}

static void code(Codec *codec, Game *game) {
    for (int32_t i = 0; i < FIELD_TILES; i++) {
        game->hay[i] = codec_choice(codec, game->hay[i], HAY_KINDS);
    }
}

const GameRules MEADOW_RULES = {lay, tick, code};
