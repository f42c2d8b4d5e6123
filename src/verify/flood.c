#include "verify/flood.h"

#include "base/memory.h"
#include "sim/core/path.h"

bool flood_on_foot(Level level, TilePoint at, Tile tile) {
    return path_can_cross(level, at, tile, (Means){0});
}

static bool *flood_cell(const Flood *flood, TilePoint at) {
    return &flood->reached[area_index(flood->bounds, at)];
}

bool flood_has(const Flood *flood, TilePoint at) {
    return area_contains(flood->bounds, at) && *flood_cell(flood, at);
}

bool flood_touches(const Flood *flood, TilePoint at) {
    return flood_has(flood, tile_toward(at, NORTH)) || flood_has(flood, tile_toward(at, EAST)) ||
           flood_has(flood, tile_toward(at, SOUTH)) || flood_has(flood, tile_toward(at, WEST));
}

static void flood_add(Flood *flood, TilePoint at) {
    *flood_cell(flood, at) = true;
    flood->tiles = memory_reserve(flood->tiles, &flood->capacity, flood->count + 1, sizeof at);
    flood->tiles[flood->count++] = at;
}

Flood flood_begin(TileArea bounds, TilePoint from) {
    Flood flood = {.bounds = bounds};
    flood.reached = memory_zeroed((size_t)bounds.width * (size_t)bounds.height, sizeof(bool));
    flood_add(&flood, from);
    return flood;
}

bool flood_spread(Flood *flood, World *world, Level level, TileTest *open) {
    if (flood->next == flood->count) {
        return false;
    }
    TilePoint from = flood->tiles[flood->next++];
    for (Direction side = NORTH; side < DIRECTION_COUNT; side += 2) {
        TilePoint at = tile_toward(from, side);
        if (area_contains(flood->bounds, at) && !*flood_cell(flood, at) &&
            open(level, at, world_tile(world, level, at))) {
            flood_add(flood, at);
        }
    }
    return true;
}

Flood flood_fill(World *world, Level level, TileArea bounds, TilePoint from, TileTest *open) {
    Flood flood = flood_begin(bounds, from);
    while (flood_spread(&flood, world, level, open)) {
    }
    return flood;
}

void flood_free(Flood *flood) {
    free(flood->reached);
    free(flood->tiles);
}
