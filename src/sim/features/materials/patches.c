/* Where the sources are. */
#include "sim/features/materials/materials.h"

#include "sim/features/home/floors.h"
#include "sim/features/regrowth/regrowth.h"

/* The land is cut into plots, laid like bricks, and one in DRIFT_ODDS holds a drift. */
enum { DRIFT_WIDTH = 6, DRIFT_HEIGHT = 5, DRIFT_ODDS = 4 };

static bool is_host(const Source *source, Tile tile) {
    return tile.object != OBJECT_NONE &&
           (source->hosts[0] == tile.object || source->hosts[1] == tile.object);
}

static bool is_chosen(const Sim *sim, const Source *source, TilePoint at) {
    uint64_t key = hash_mix(hash_stream(sim->seed.number, STREAM_LOOT), source->yield.item);
    int64_t row = floor_divide(at.y, DRIFT_HEIGHT);
    int64_t column = floor_divide(at.x + row * DRIFT_WIDTH / 2, DRIFT_WIDTH);
    return (int32_t)(hash_point(key, at.x, at.y) % SOURCE_CHANCES) < source->chance &&
           (!source->drifts || hash_point(~key, column, row) % DRIFT_ODDS == 0);
}

Patch materials_patch(const Sim *sim, TilePoint at, Tile tile) {
    if (tile.object == OBJECT_NONE || GROUNDS[tile.ground].footing != FOOTING_FREE ||
        !sim_outdoors(sim)) {
        return (Patch){0};
    }
    for (const Source *source = SOURCES; source < SOURCES + SOURCE_COUNT; source++) {
        if (source->biome == tile.biome && source->patch && is_host(source, tile) &&
            is_chosen(sim, source, at) && floors_at(sim, at) == FLOOR_NONE) {
            return (Patch){source, !regrowth_is_pending(sim, sim_place(sim, at))};
        }
    }
    return (Patch){0};
}

Stack materials_of_tree(Tile tile) {
    for (const Source *source = SOURCES; source < SOURCES + SOURCE_COUNT; source++) {
        if (!source->patch && is_host(source, tile)) {
            return (Stack){source->yield.item, source->yield.count + (source->biome == tile.biome)};
        }
    }
    return (Stack){0};
}

Stack materials_at(const Sim *sim, TilePoint at) {
    Tile tile = sim_tile_at(sim, at);
    Patch patch = materials_patch(sim, at, tile);
    return patch.full ? patch.source->yield : materials_of_tree(tile);
}
