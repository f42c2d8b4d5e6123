/* Those who are left at home. They keep no state: each has a seat by the hearthstone that is
 * Home, or until there is one, by where the world was begun. */
#include "sim/features/companions/companions.h"

#include "sim/features/home/state.h"

enum { SEAT_TILES_MAX = 7 };

_Static_assert(COMPANION_COUNT - 1 <= (int)DIRECTION_COUNT, "each has a direction from home");

/* Clear of what stands before and behind it, so that nobody sits in the fire's smoke. */
static bool is_seat(const Sim *sim, TilePoint at) {
    Tile tile = sim_tile_at(sim, at);
    return tile_footing(tile) == FOOTING_FREE && object_has(tile.object, TRAIT_SCENERY) &&
           !object_has(sim_tile_at(sim, tile_toward(at, NORTH)).object, TRAIT_SOLID) &&
           !object_has(sim_tile_at(sim, tile_toward(at, SOUTH)).object, TRAIT_SOLID);
}

/* Each has a direction to itself, so no two share a seat. */
bool companion_home_tile(const Sim *sim, CompanionId id, TilePoint *tile) {
    if (!companion_is_won(sim, id) || companions_of(sim)->along.id == id || !sim_outdoors(sim)) {
        return false;
    }
    TilePoint home = home_of(sim)->settled ? home_of(sim)->hearthstone : sim->home;
    if (room_distance(tile_room(home), sim->player.position.room) > 2) {
        return false;
    }
    DirectionInfo way = DIRECTIONS[id * 3 % DIRECTION_COUNT];
    for (int32_t far = 2 + (int32_t)id % 3; far <= SEAT_TILES_MAX; far++) {
        *tile = tile_offset(home, way.x * (far + 1), way.y * far);
        if (is_seat(sim, *tile)) {
            return true;
        }
    }
    return false;
}
