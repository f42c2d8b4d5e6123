/* A sheep that the player comes near goes on away from them, and of the ways that are about right
 * it takes the best for the fold. From a runner it takes any. A piece's `ticks` is how long it will
 * go on grazing, and its `full` how many steps it has been driven. */
#include "sim/features/games/private.h"

enum {
    FOLD_REACH = 1, /* tiles each way from the anchor */
    GRAZING_PACE = SUBPIXELS / 3,
    GRAZING_TICKS = 3 * TICKS_PER_SECOND,
    HOMESICK_TICKS = 100 * TICKS_PER_SECOND, /* after which every step is toward the fold */
    LEARNING_STEPS = 30,                     /* with each so many, it gets more of the idea */
    AT_HEEL_PIXELS = 12,
};

static const struct {
    int32_t heeds; /* pixels */
    int32_t pace;
} BEASTS[BEAST_KINDS] = {
    [BEAST_SHEEP] = {3 * TILE_PIXELS, SUBPIXELS},
    [BEAST_GOAT] = {4 * TILE_PIXELS, SUBPIXELS},
    [BEAST_LAMB] = {5 * TILE_PIXELS, SUBPIXELS * 4 / 3},
};

static bool lay(const Sim *sim, Game *game, Random *dice) {
    TileArea fold = tile_surroundings(game->match.anchor, FOLD_REACH, FOLD_REACH);
    bool laid = field_scatter(sim, game, dice, 6, ROOM_WIDTH);
    for (int32_t i = 0; i < game->count; i++) {
        game->pieces[i].kind = i % 3 == 1 && game_has_twist(game, TWIST_GOATS)   ? BEAST_GOAT
                               : i % 3 == 0 && game_has_twist(game, TWIST_LAMBS) ? BEAST_LAMB
                                                                                 : BEAST_SHEEP;
        game->pieces[i].ticks = random_between(dice, 0, GRAZING_TICKS);
    }
    for (int32_t i = 0; i < area_count(fold); i++) {
        laid = laid && area_contains(game_field(game->match.anchor), area_tile(fold, i)) &&
               tile_footing(sim_tile_at(sim, area_tile(fold, i))) == FOOTING_FREE;
    }
    return laid;
}

static Direction turned(Direction way, int32_t eighths) {
    return (Direction)floor_modulo((int64_t)way + eighths, DIRECTION_COUNT);
}

/* The best for the fold of the ways within `spread` eighths of one; wider if none is open. It
 * goes no deeper into a thicket. */
static TilePoint choose_step(const Field *field, TilePoint from, Direction way, int32_t spread) {
    TilePoint best = from;
    int32_t least = UNREACHED;
    for (int32_t turn = 0; turn <= DIRECTION_COUNT / 2 && (turn <= spread || least == UNREACHED);
         turn++) {
        for (int32_t side = -1; side <= 1; side += 2) {
            Direction each = turned(way, turn * side);
            int32_t halves = field_halves(field, tile_toward(from, each));
            bool shunned = field_is_tangled(field, tile_toward(from, each)) &&
                           halves >= field_halves(field, from);
            if (field_allows(field, from, each) && !shunned && halves < least) {
                least = halves;
                best = tile_toward(from, each);
            }
        }
    }
    return best;
}

TilePoint game_toward_fold(const Sim *sim, const Game *game, TilePoint from) {
    Field field;
    field_measure(&field, sim, game_field(game->match.anchor), game->match.anchor);
    return choose_step(&field, from, tile_bearing(from, game->match.anchor), DIRECTION_COUNT / 2);
}

static void move_on(Sim *sim, const Game *game, GamePiece *beast, bool heeding) {
    Field field;
    Random dice = piece_dice(sim, beast);
    TilePoint away = piece_offset(sim, beast);
    Direction way = direction_of(away.x, away.y);
    int32_t spread = 1 + beast->full / LEARNING_STEPS;
    int32_t pace = BEASTS[beast->kind].pace;
    if (!heeding) {
        way = (Direction)random_below(&dice, DIRECTION_COUNT);
        spread = 0;
        pace = GRAZING_PACE;
    } else if (beast->kind == BEAST_GOAT) {
        way = turned(way, DIRECTION_COUNT / 2);
    } else if (sim->player.moving && sim->player.running) {
        way = turned(way, random_between(&dice, -2, 2));
        spread = 0;
        pace = RUNNING_PACE;
        if (beast->ticks < GRAZING_TICKS) {
            piece_tell(sim, beast, GAME_STIRRED);
        }
    }
    field_measure(&field, sim, game_field(game->match.anchor), game->match.anchor);
    if (game->ticks >= HOMESICK_TICKS || field_is_tangled(&field, beast->tile)) {
        spread = DIRECTION_COUNT / 2;
    }
    piece_send(beast, choose_step(&field, beast->tile, way, spread), pace);
    beast->full = MIN(beast->full + heeding, DIRECTION_COUNT * LEARNING_STEPS);
    beast->ticks = heeding ? GRAZING_TICKS : random_between(&dice, 1, GRAZING_TICKS);
}

/* Each has its own place in the fold, so that they can be counted. */
static void settle(Sim *sim, const Game *game, GamePiece *beast) {
    static const int32_t PLACES[] = {0, 2, 1, 3, 5, 4, 6, 8, 7};
    TileArea fold = tile_surroundings(game->match.anchor, FOLD_REACH, FOLD_REACH);
    piece_send(beast, area_tile(fold, PLACES[(size_t)game_score(game) % COUNT_OF(PLACES)]),
               SUBPIXELS);
    piece_score(sim, beast);
}

static void tick(Sim *sim, Game *game) {
    TileArea fold = tile_surroundings(game->match.anchor, FOLD_REACH, FOLD_REACH);
    for (GamePiece *beast = game->pieces; beast < game->pieces + game->count; beast++) {
        bool heeding = !beast->done && piece_is_within(sim, beast, BEASTS[beast->kind].heeds);
        if (heeding && beast->pace <= GRAZING_PACE) {
            beast->pace = BEASTS[beast->kind].pace;
        }
        if (!piece_advance(beast) || beast->done) {
            continue;
        }
        if (area_contains(fold, beast->tile)) {
            settle(sim, game, beast);
        } else if (heeding
                       ? beast->kind != BEAST_GOAT || !piece_is_within(sim, beast, AT_HEEL_PIXELS)
                       : beast->ticks == 0 || --beast->ticks == 0) {
            move_on(sim, game, beast, heeding);
        }
    }
}

const GameRules FLOCK_RULES = {.lay = lay, .tick = tick};
