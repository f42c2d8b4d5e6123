#include "sim/features/beacons/country.h"

static size_t count_towers(const Sim *sim) {
    return sim->mode == MODE_STORY && sim_outdoors(sim) ? ledger_count(sim->ledger, ROW_BEACON) : 0;
}

static TilePoint tower_at(const Sim *sim, size_t index) {
    return ledger_row(sim->ledger, ROW_BEACON, index).key.tile;
}

LitTowers country_towers(const Sim *sim, TileArea area) {
    TileArea reach = {area.x - COUNTRY_TILES, area.y - COUNTRY_TILES,
                      area.width + 2 * COUNTRY_TILES, area.height + 2 * COUNTRY_TILES};
    LitTowers towers = {.count = 0};
    for (size_t i = count_towers(sim); i > 0 && towers.count < COUNTRY_TOWERS_MAX; i--) {
        if (area_contains(reach, tower_at(sim, i - 1))) {
            towers.list[towers.count++] = tower_at(sim, i - 1);
        }
    }
    return towers;
}

bool country_is_lit(const Sim *sim) {
    TilePoint here = sim_tile(sim);
    TileArea reach = tile_surroundings(here, COUNTRY_TILES, COUNTRY_TILES);
    for (size_t i = count_towers(sim); i > 0; i--) {
        TilePoint tower = tower_at(sim, i - 1);
        if (area_contains(reach, tower) &&
            tile_distance_squared(here, tower) <= (uint64_t)COUNTRY_TILES * COUNTRY_TILES) {
            return true;
        }
    }
    return false;
}
