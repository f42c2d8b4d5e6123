/* The room that a game is played in: the ways across it, and where pieces can stand. */
#include "sim/features/games/private.h"

enum {
    OPEN_TILES_LEAST = FIELD_TILES * 3 / 5,
    CANDIDATES = 6,
    DRAWS_MAX = 200,
    APART_TILES = 3,
    TANGLE_HALVES = 4
};

TileArea game_field(TilePoint anchor) {
    TilePoint origin = room_origin(tile_room(anchor));
    return (TileArea){origin.x + FIELD_EDGE, origin.y + FIELD_EDGE, FIELD_WIDTH, FIELD_HEIGHT};
}

int32_t field_halves(const Field *field, TilePoint tile) {
    return area_contains(field->area, tile) ? field->halves[area_index(field->area, tile)]
                                            : UNREACHED;
}

bool field_is_tangled(const Field *field, TilePoint tile) {
    return field_halves(field, tile) > 5 * tile_distance(field->from, tile) / 2 + TANGLE_HALVES;
}

bool field_allows(const Field *field, TilePoint from, Direction way) {
    TilePoint to = tile_toward(from, way);
    return field_halves(field, to) != UNREACHED &&
           (way % 2 == 0 || (field_halves(field, (TilePoint){to.x, from.y}) != UNREACHED &&
                             field_halves(field, (TilePoint){from.x, to.y}) != UNREACHED));
}

/* Sides first, which finds what can be reached; then corners are cut, nearest first. */
void field_measure(Field *field, const Sim *sim, TileArea area, TilePoint from) {
    TilePoint queue[FIELD_TILES] = {from};
    field->area = area;
    field->from = from;
    field->reached = area_contains(area, from);
    for (int32_t i = 0; i < FIELD_TILES; i++) {
        field->halves[i] = tile_equal(area_tile(area, i), from) ? 0 : UNREACHED;
    }
    for (int32_t next = 0; next < field->reached; next++) {
        for (Direction side = NORTH; side < DIRECTION_COUNT; side += 2) {
            TilePoint tile = tile_toward(queue[next], side);
            if (area_contains(area, tile) && field_halves(field, tile) == UNREACHED &&
                tile_footing(sim_tile_at(sim, tile)) == FOOTING_FREE) {
                field->halves[area_index(area, tile)] =
                    (int16_t)(field_halves(field, queue[next]) + 2);
                queue[field->reached++] = tile;
            }
        }
    }
    for (int32_t next = 1; next < field->reached; next++) {
        int16_t *own = &field->halves[area_index(area, queue[next])];
        for (Direction way = NORTH; way < DIRECTION_COUNT; way++) {
            if (field_allows(field, queue[next], way)) {
                int32_t by_there = field_halves(field, tile_toward(queue[next], way));
                *own = (int16_t)MIN(*own, by_there + 2 + (int32_t)way % 2);
            }
        }
    }
}

bool game_is_in_reach(const Sim *sim, const Game *game, TilePoint tile) {
    Field field;
    field_measure(&field, sim, game_field(game->match.anchor), game->match.anchor);
    return !field_is_tangled(&field, tile);
}

bool field_is_plain(const Sim *sim, TilePoint tile) {
    Tile here = sim_tile_at(sim, tile);
    return GROUNDS[here.ground].footing == FOOTING_FREE && object_has(here.object, TRAIT_SCENERY) &&
           !object_has(sim_tile_at(sim, tile_toward(tile, SOUTH)).object, TRAIT_SOLID);
}

static int64_t elbow_room(const Game *game, TilePoint tile) {
    int64_t least = ROOM_WIDTH;
    for (int32_t i = 0; i < game->count; i++) {
        least = MIN(least, tile_distance(game->pieces[i].tile, tile));
    }
    return least;
}

bool field_scatter(const Sim *sim, Game *game, Random *dice, int32_t least, int32_t most) {
    Field field;
    TilePoint anchor = game->match.anchor;
    field_measure(&field, sim, game_field(anchor), anchor);
    while (field.reached >= OPEN_TILES_LEAST && game->count < match_round(game->match)->pieces) {
        TilePoint best = anchor;
        int64_t widest = APART_TILES - 1;
        for (int32_t draws = 0, found = 0; draws < DRAWS_MAX && found < CANDIDATES; draws++) {
            TilePoint tile = area_tile(field.area, random_between(dice, 0, FIELD_TILES - 1));
            int64_t far = tile_distance(tile, anchor);
            int64_t room = elbow_room(game, tile);
            if (far >= least && far <= most && room >= APART_TILES &&
                !field_is_tangled(&field, tile) && field_is_plain(sim, tile)) {
                found++;
                best = room > widest ? tile : best;
                widest = MAX(widest, room);
            }
        }
        if (widest < APART_TILES) {
            return false;
        }
        game->pieces[game->count++] = piece_at(best);
    }
    return game->count > 0;
}
