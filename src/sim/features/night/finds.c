#include "sim/features/night/finds.h"

#include <string.h>

#include "sim/features/night/sightings.h"

enum {
    NEAR_TILES = 20,
    ACROSS = 10, /* tiles each side of the player that are searched */
    DOWN = 6,
    WIDTH = 2 * ACROSS + 1,
    SEARCHED = WIDTH * (2 * DOWN + 1),
    CHANCE = 16,
};

void finds_add(Finds *finds, Find find) {
    memmove(finds->list + 1, finds->list, (FINDS_MAX - 1) * sizeof(Find));
    finds->list[0] = find;
}

void finds_remove(Finds *finds, int32_t index) {
    memmove(finds->list + index, finds->list + index + 1,
            (size_t)(FINDS_MAX - 1 - index) * sizeof(Find));
    finds->list[FINDS_MAX - 1] = (Find){0};
}

int32_t finds_at(const Finds *finds, TilePoint tile) {
    for (int32_t i = 0; i < FINDS_MAX && finds->list[i].giver; i++) {
        if (tile_equal(finds->list[i].tile, tile)) {
            return i;
        }
    }
    return -1;
}

int32_t finds_count_near(const Finds *finds, WonderId giver, TilePoint tile) {
    int32_t count = 0;
    for (size_t i = 0; i < FINDS_MAX; i++) {
        count +=
            finds->list[i].giver == giver && tile_distance(finds->list[i].tile, tile) <= NEAR_TILES;
    }
    return count;
}

/* A flood from the player, in which the best of the tiles that would do is kept. */
bool finds_choose_tile(const Sim *sim, const Finds *finds, Placing placing, TilePoint *tile) {
    struct {
        int32_t x, y, steps;
    } queue[SEARCHED] = {{0, 0, 0}};
    bool seen[SEARCHED] = {[SEARCHED / 2] = true};
    int64_t best = INT64_MIN;
    for (size_t next = 0, count = 1; next < count; next++) {
        int32_t x = queue[next].x, y = queue[next].y, steps = queue[next].steps;
        TilePoint at = tile_offset(sim_tile(sim), x, y);
        if (steps >= placing.least && sighting_ground_is_clear(sim, at) &&
            finds_at(finds, at) < 0 &&
            (!placing.in_room || room_equal(tile_room(at), sim->player.position.room))) {
            uint64_t hash =
                hash_mix(haunt_hash(sim, ROW_NIGHT_FIND, at.x, at.y), (uint64_t)sim->tick);
            int64_t score = (int64_t)(hash % CHANCE) + x * placing.toward.x + y * placing.toward.y +
                            (sighting_is_in_the_open(sim, at) ? 4 * CHANCE : 0);
            *tile = score > best ? at : *tile;
            best = MAX(best, score);
        }
        for (Direction way = NORTH; way < DIRECTION_COUNT && steps < placing.most; way += 2) {
            int32_t on_x = x + DIRECTIONS[way].x, on_y = y + DIRECTIONS[way].y;
            int32_t index = (on_y + DOWN) * WIDTH + on_x + ACROSS;
            if (ABS(on_x) <= ACROSS && ABS(on_y) <= DOWN && !seen[index] &&
                move_can_enter(sim, tile_toward(at, way))) {
                seen[index] = true;
                queue[count].x = on_x;
                queue[count].y = on_y;
                queue[count++].steps = steps + 1;
            }
        }
    }
    return best != INT64_MIN;
}
