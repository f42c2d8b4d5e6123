/* Those who are left at home. They keep no state: each has a seat by the hearthstone that is
 * nearest the player, or until there is one, by where the world was begun. */
#include "sim/features/companions/companions.h"

enum { SEAT_TILES_MAX = 6 };

_Static_assert(COMPANION_COUNT - 1 <= (int)DIRECTION_COUNT, "each has a direction from home");

static bool comes_before(TilePoint a, TilePoint b, TilePoint from) {
    uint64_t to_a = tile_distance_squared(a, from);
    uint64_t to_b = tile_distance_squared(b, from);
    return to_a != to_b ? to_a < to_b : (a.y != b.y ? a.y < b.y : a.x < b.x);
}

static TilePoint home_of(const Sim *sim) {
    TilePoint home = sim->home;
    for (size_t i = 0; i < ledger_count(sim->ledger, ROW_HEARTHSTONE); i++) {
        TilePoint hearth = ledger_row(sim->ledger, ROW_HEARTHSTONE, i).key.tile;
        home = i == 0 || comes_before(hearth, home, sim_tile(sim)) ? hearth : home;
    }
    return home;
}

/* Each has a direction to itself, so no two share a seat. */
bool companion_home_tile(const Sim *sim, CompanionId id, TilePoint *tile) {
    if (!companion_is_won(sim, id) || companions_of(sim)->along.id == id || !sim_outdoors(sim)) {
        return false;
    }
    TilePoint home = home_of(sim);
    if (room_distance(tile_room(home), sim->player.position.room) > 2) {
        return false;
    }
    DirectionInfo way = DIRECTIONS[id * 3 % DIRECTION_COUNT];
    for (int32_t far = 2; far <= SEAT_TILES_MAX; far++) {
        *tile = tile_offset(home, way.x * (far + 1), way.y * far);
        Tile found = sim_tile_at(sim, *tile);
        if (tile_footing(found) == FOOTING_FREE && object_has(found.object, TRAIT_SCENERY)) {
            return true;
        }
    }
    return false;
}
