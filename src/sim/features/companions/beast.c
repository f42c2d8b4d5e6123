/* How the guest and the companion get about. Nothing collides with them, and all of them swim. */
#include "sim/features/companions/private.h"

#include <stdlib.h>

enum { DETOUR_TILES = 6, MARK_TRIES = 40, MARK_SEARCHES = 4 };

Beast beast_at(CompanionId id, Position position) {
    TilePoint tile = position_tile(position);
    return id == COMPANION_NONE ? (Beast){0} : (Beast){id, position, tile, .mark = tile};
}

TilePoint beast_offset(const Sim *sim, Position position) {
    PixelPoint feet = position_pixel(position);
    PixelPoint player = position_pixel(sim->player.position);
    return (TilePoint){feet.x - player.x, feet.y - player.y};
}

int64_t beast_distance(const Sim *sim, Position position) {
    return tile_distance(beast_offset(sim, position), (TilePoint){0, 0});
}

void beast_face_player(const Sim *sim, Beast *beast) {
    int64_t east = beast_offset(sim, beast->position).x;
    beast->faces_right = ABS(east) < 4 ? beast->faces_right : east < 0;
}

/* The first step of the way, and how many there are; false if there is no way close by. */
static bool find_way(const Sim *sim, TilePoint from, TilePoint goal, Direction *first,
                     size_t *steps) {
    int64_t far = tile_distance(from, goal);
    if (far > 2 * LEASH_TILES) {
        return false;
    }
    int32_t reach = (int32_t)far + DETOUR_TILES;
    Path path = path_find(sim->world, (PathQuery){.level = sim->player.level,
                                                  .bounds = tile_surroundings(from, reach, reach),
                                                  .from = from,
                                                  .goal = tile_surroundings(goal, 0, 0),
                                                  .means = {.boat = true}});
    *steps = path.count;
    *first = path.count > 0 ? path.steps[path.count - 1] : SOUTH;
    free(path.steps);
    return path.reached;
}

/* In subpixels. */
static TilePoint left_to_go(const Beast *beast) {
    PixelPoint feet = position_pixel(beast->position);
    PixelPoint middle = tile_middle(beast->next);
    return (TilePoint){(middle.x - feet.x) * SUBPIXELS - beast->position.x % SUBPIXELS,
                       (middle.y - feet.y) * SUBPIXELS - beast->position.y % SUBPIXELS};
}

Going beast_go(const Sim *sim, Beast *beast, TilePoint goal, int32_t speed) {
    if (tile_distance(beast->next, beast_tile(beast)) > 1) {
        beast->next = beast_tile(beast);
    }
    TilePoint left = left_to_go(beast);
    int64_t length = tile_distance(left, (TilePoint){0, 0});
    if (length <= speed) {
        Direction first;
        size_t steps;
        if (tile_equal(beast->next, goal)) {
            beast->position = position_moved(beast->position, (int32_t)left.x, (int32_t)left.y);
            return ARRIVED;
        }
        if (!find_way(sim, beast->next, goal, &first, &steps)) {
            return BARRED;
        }
        beast->next = tile_toward(beast->next, first);
        left = left_to_go(beast);
        length = MAX(tile_distance(left, (TilePoint){0, 0}), speed);
    }
    beast->position = position_moved(beast->position, (int32_t)(left.x * speed / length),
                                     (int32_t)(left.y * speed / length));
    beast->faces_right = ABS(left.x) < 6 * SUBPIXELS ? beast->faces_right : left.x > 0;
    return GOING;
}

bool beast_choose_mark(const Sim *sim, Beast *beast, TilePoint middle, int32_t least, int32_t most,
                       TileTest *suits) {
    Random random = random_at(sim->seed.number, STREAM_WILDLIFE, sim->tick, beast->id);
    int32_t searches = 0;
    for (int32_t tries = 0; tries < MARK_TRIES && searches < MARK_SEARCHES; tries++) {
        TilePoint tile = middle;
        tile.x += random_between(&random, -most, most);
        tile.y += random_between(&random, -most, most) * 3 / 4; /* a screen is wider than tall */
        int64_t far = tile_distance(tile, middle);
        if (far < least || far > most || !tile_in_world(tile) || !suits(sim, tile)) {
            continue;
        }
        Direction first;
        size_t steps;
        searches++;
        if (find_way(sim, beast_tile(beast), tile, &first, &steps) &&
            (int64_t)steps <= tile_distance(beast_tile(beast), tile) + DETOUR_TILES / 2) {
            beast->mark = tile;
            return true;
        }
    }
    return false;
}

void beast_tell(Sim *sim, const Beast *beast, CompanionMoment moment) {
    sim_emit(sim, EVENT_COMPANION, beast_tile(beast), (int32_t)moment, (int32_t)beast->id);
}
