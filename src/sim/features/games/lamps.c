/* A lamp burns for a while from when it was last brushed past. The oil is measured out along a good
 * way round, at a run, with some to spare. */
#include "sim/features/games/private.h"

enum {
    BRUSH_PIXELS = 20,
    HALF_TILE_TICKS_TENFOLD = 10 * STEP_FULL / 2 / RUNNING_PACE,
    SPARE_PERCENT = 25,
    SPARE_TICKS = 50,
    KINDER_PERCENT = 30, /* each time that all of them have gone out */
    TORTOISE_PACE = SUBPIXELS / 4,
};

bool game_lamp_is_carried(const Game *game, int32_t index) {
    return game_has_twist(game, TWIST_TORTOISE) && (index == 1 || index == game->count / 2);
}

/* Backward from the last, each time to the nearest. A lamp's `full` is left as its way to go. */
static void put_in_order(const Sim *sim, Game *game) {
    for (int32_t last = game->count - 1; last > 0; last--) {
        Field field;
        int32_t nearest = 0;
        field_measure(&field, sim, game_field(game->match.anchor), game->pieces[last].tile);
        for (int32_t i = 1; i < last; i++) {
            if (field_halves(&field, game->pieces[i].tile) <
                field_halves(&field, game->pieces[nearest].tile)) {
                nearest = i;
            }
        }
        GamePiece before = game->pieces[nearest];
        game->pieces[nearest] = game->pieces[last - 1];
        before.full = game->pieces[last].full + field_halves(&field, before.tile);
        game->pieces[last - 1] = before;
    }
}

static bool lay(const Sim *sim, Game *game, Random *dice) {
    if (!field_scatter(sim, game, dice, 1, ROOM_WIDTH)) {
        return false;
    }
    put_in_order(sim, game);
    int32_t halves = 0;
    for (int32_t i = 0; i < game->count; i++) {
        GamePiece *lamp = &game->pieces[i];
        lamp->kind = game_has_twist(game, TWIST_WICKS) ? i * LAMP_SIZES / game->count : 0;
        halves = i == 0 || lamp->kind != lamp[-1].kind ? lamp->full : halves;
        lamp->full = halves * HALF_TILE_TICKS_TENFOLD * (100 + SPARE_PERCENT) / 1000 + SPARE_TICKS;
    }
    return true;
}

static void amble(const Sim *sim, const Game *game, GamePiece *lamp) {
    Random dice = piece_dice(sim, lamp);
    Direction way = tile_equal(lamp->from, lamp->tile) || random_below(&dice, 3) == 0
                        ? (Direction)(2 * random_below(&dice, DIRECTION_COUNT / 2))
                        : tile_bearing(lamp->from, lamp->tile);
    TilePoint next = tile_toward(lamp->tile, way);
    bool open = area_contains(game_field(game->match.anchor), next) && field_is_plain(sim, next);
    piece_send(lamp, open ? next : lamp->tile, TORTOISE_PACE);
}

static void tick(Sim *sim, Game *game) {
    for (int32_t i = 0; i < game->count; i++) {
        GamePiece *lamp = &game->pieces[i];
        if (game_lamp_is_carried(game, i) && piece_advance(lamp)) {
            amble(sim, game, lamp);
        }
        if (piece_is_within(sim, lamp, BRUSH_PIXELS)) {
            lamp->ticks = lamp->full;
            if (!lamp->done) {
                piece_score(sim, lamp);
            }
        } else if (lamp->done && (lamp->ticks == 0 || --lamp->ticks == 0)) {
            lamp->done = false;
            piece_slip(sim, lamp);
            for (GamePiece *each = game->pieces; each < game->pieces + game->count; each++) {
                each->full += each->full * KINDER_PERCENT / 100 / game->count;
                each->full = MIN(each->full, GAME_TICKS_MAX);
            }
        }
    }
}

const GameRules LAMPS_RULES = {.lay = lay, .tick = tick};
