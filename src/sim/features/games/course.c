/* Marks that lead from one to the next across the land, or across water. */
#include "sim/features/games/private.h"

#include <stdlib.h>

enum {
    TRIES = 80,
    SEARCHES_MAX = 4,
    DETOUR_TILES = 4,
    APART_TILES = 5,
    LAP_MARKS = 3,
    SLALOM_TURN = 2
};

static Path find_way(const Sim *sim, const Game *game, TilePoint from, TilePoint to) {
    int32_t across = (int32_t)MIN(ABS(to.x - from.x), ROOM_WIDTH) + 2 * DETOUR_TILES;
    int32_t down = (int32_t)MIN(ABS(to.y - from.y), ROOM_WIDTH) + 2 * DETOUR_TILES;
    return path_find(sim->world, (PathQuery){.level = OUTDOORS,
                                             .bounds = tile_surroundings(from, across, down),
                                             .from = from,
                                             .goal = tile_surroundings(to, 0, 0),
                                             .means = {.boat = game->match.id == GAME_REGATTA}});
}

TilePoint course_step(const Sim *sim, const Game *game, TilePoint from, TilePoint to) {
    Path path = find_way(sim, game, from, to);
    TilePoint next = path.count > 0 ? tile_toward(from, path.steps[path.count - 1]) : from;
    free(path.steps);
    return next;
}

static bool is_fit(const Sim *sim, const Game *game, TilePoint tile) {
    bool afloat = game->match.id == GAME_REGATTA;
    return tile_in_world(tile) && (afloat ? tile_footing(sim_tile_at(sim, tile)) == FOOTING_WATER
                                          : field_is_plain(sim, tile));
}

/* A small lake is sailed in laps. */
static bool is_apart(const Game *game, TilePoint tile) {
    bool apart = true;
    for (int32_t i = 0; i < game->count && apart; i++) {
        bool lapped = game->match.id == GAME_REGATTA && i < game->count - LAP_MARKS;
        apart = tile_distance(game->pieces[i].tile, tile) >= (lapped ? 2 : APART_TILES);
    }
    return apart;
}

static bool is_direct(const Sim *sim, const Game *game, TilePoint from, TilePoint to) {
    Path path = find_way(sim, game, from, to);
    bool direct = path.reached && (int64_t)path.count <= tile_distance(from, to) + DETOUR_TILES;
    for (size_t i = path.count; direct && game->match.id == GAME_REGATTA && i-- > 0;) {
        from = tile_toward(from, path.steps[i]);
        direct = is_fit(sim, game, from);
    }
    free(path.steps);
    return direct;
}

/* About that way if it can be, and if not then ever less so. A screen is wider than it is tall. */
static bool add_mark(const Sim *sim, Game *game, Random *dice, Direction way, int32_t leg) {
    TilePoint from = game->pieces[game->count - 1].tile;
    for (int32_t tries = 0, searches = 0; tries < TRIES && searches < SEARCHES_MAX; tries++) {
        int32_t spread = 1 + tries * (DIRECTION_COUNT / 2) / TRIES;
        DirectionInfo toward = DIRECTIONS[floor_modulo(
            (int64_t)way + random_between(dice, -spread, spread), DIRECTION_COUNT)];
        int32_t length = toward.x != 0 && toward.y != 0 ? leg * 4 / 5 : leg;
        TilePoint tile = tile_offset(from, (int64_t)toward.x * length, toward.y * length * 2 / 3);
        tile.x += random_between(dice, -1, 1);
        tile.y += random_between(dice, -1, 1);
        if (is_fit(sim, game, tile) && is_apart(game, tile)) {
            searches++;
            if (is_direct(sim, game, from, tile)) {
                game->pieces[game->count++] = piece_at(tile);
                return true;
            }
        }
    }
    return false;
}

bool course_lay(const Sim *sim, Game *game, Random *dice, int32_t leg) {
    int32_t marks = match_round(game->match)->pieces;
    int32_t first = random_between(dice, 0, DIRECTION_COUNT - 1);
    int32_t hand = 2 * random_between(dice, 0, 1) - 1;
    bool laid = is_fit(sim, game, game->match.anchor);
    game->pieces[game->count++] = piece_at(game->match.anchor);
    while (laid && game->count < marks) {
        int32_t way = first + hand * game->count * DIRECTION_COUNT / marks;
        if (game->count > marks * 2 / 3) {
            way = (int32_t)tile_bearing(game->pieces[game->count - 1].tile, game->match.anchor);
        }
        way += game_has_twist(game, TWIST_SLALOM) ? game->count % 2 * SLALOM_TURN - 1 : 0;
        laid = add_mark(sim, game, dice, (Direction)floor_modulo(way, DIRECTION_COUNT), leg);
    }
    return laid;
}
