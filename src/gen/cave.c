#include "gen/cave_map.h"

#include <string.h>

static bool is_free(const CaveMap *map, CavePoint point, Direction direction) {
    CaveTile tile =
        map->tiles[point.y + DIRECTIONS[direction].y][point.x + DIRECTIONS[direction].x];
    return footing_of(tile.ground, tile.object) == FOOTING_FREE;
}

bool cave_can_block(const CaveMap *map, CavePoint point) {
    CaveTile tile = map->tiles[point.y][point.x];
    if (tile.kept || tile.object != OBJECT_NONE || GROUNDS[tile.ground].footing != FOOTING_FREE) {
        return false;
    }
    /* Going round the tile, count the free sides that do not lead on to the next by its corner. */
    int32_t breaks = 0;
    for (Direction side = NORTH; side < DIRECTION_COUNT; side += 2) {
        breaks += is_free(map, point, side) && !(is_free(map, point, side + 1) &&
                                                 is_free(map, point, (side + 2) % DIRECTION_COUNT));
    }
    return breaks <= 1;
}

/* A chance is out of 256. */
typedef struct {
    ObjectId object;
    GroundId ground; /* GROUND_COUNT for any dry one */
    bool by_wall;
    uint32_t chance;
} Ornament;

static const Ornament ORNAMENTS[] = {
    {OBJECT_GLOWCAP, GROUND_MARSH, false, 56},  {OBJECT_FERN, GROUND_MARSH, false, 30},
    {OBJECT_MUSHROOMS, GROUND_DIRT, false, 26}, {OBJECT_BONES, GROUND_SAND, false, 12},
    {OBJECT_GLOWCAP, GROUND_DIRT, false, 10},   {OBJECT_BARREL, GROUND_SAND, true, 30},
    {OBJECT_CRYSTAL, GROUND_SNOW, false, 18},   {OBJECT_STALAGMITE, GROUND_COUNT, true, 22},
    {OBJECT_CRYSTAL, GROUND_COUNT, true, 9},    {OBJECT_GLOWCAP, GROUND_COUNT, true, 10},
    {OBJECT_ROCK, GROUND_COUNT, true, 8},       {OBJECT_STALAGMITE, GROUND_STONE, false, 4},
    {OBJECT_PEBBLES, GROUND_COUNT, false, 12},
};

static ObjectId draw_ornament(GroundId ground, bool by_wall, Random *random) {
    uint32_t draw = random_below(random, 256);
    for (size_t i = 0; i < COUNT_OF(ORNAMENTS); i++) {
        Ornament ornament = ORNAMENTS[i];
        if ((ornament.ground == ground || ornament.ground == GROUND_COUNT) &&
            (by_wall || !ornament.by_wall)) {
            if (draw < ornament.chance) {
                return ornament.object;
            }
            draw -= ornament.chance;
        }
    }
    return OBJECT_NONE;
}

void cave_decorate(CaveMap *map, Random *decoration) {
    int32_t until_torch = 0; /* tiles of north wall */
    for (CavePoint at = {0, 1}; at.y < map->floor.bounds.height - 1; at.y++) {
        for (at.x = 1; at.x < map->floor.bounds.width - 1; at.x++) {
            CaveTile *tile = &map->tiles[at.y][at.x];
            if (tile->object != OBJECT_NONE || GROUNDS[tile->ground].footing != FOOTING_FREE) {
                continue;
            }
            bool under_wall = map->tiles[at.y - 1][at.x].ground == GROUND_ROCK;
            bool by_wall =
                under_wall || tile[-1].ground == GROUND_ROCK || tile[1].ground == GROUND_ROCK;
            ObjectId object = under_wall && --until_torch <= 0
                                  ? OBJECT_TORCH
                                  : draw_ornament(tile->ground, by_wall, decoration);
            if (!object_has(object, TRAIT_SOLID) || cave_can_block(map, at)) {
                tile->object = (uint8_t)object;
            }
            if (tile->object == OBJECT_TORCH) {
                until_torch = random_between(decoration, 7, 13);
            }
        }
    }
}

static void fill_plane(uint8_t *plane, TileArea area, size_t stride, uint8_t value) {
    for (int32_t y = 0; plane && y < area.height; y++) {
        memset(plane + (size_t)y * stride, value, (size_t)area.width);
    }
}

static void fill_with_rock(TileArea area, Planes planes) {
    fill_plane(planes.ground, area, planes.stride, GROUND_ROCK);
    fill_plane(planes.object, area, planes.stride, OBJECT_NONE);
    fill_plane(planes.biome, area, planes.stride, BIOME_CAVE);
    fill_plane(planes.cover, area, planes.stride, COVER_PLAIN);
    fill_plane(planes.height, area, planes.stride, 0);
}

static size_t plane_index(TileArea area, Planes planes, TilePoint tile) {
    return (size_t)(tile.y - area.y) * planes.stride + (size_t)(tile.x - area.x);
}

void cave_vault_area(Level level, TileArea area, Planes planes) {
    fill_with_rock(area, planes);
    TilePoint foothold = tile_toward(level.entrance, SOUTH);
    if (planes.ground && area_contains(area, foothold)) {
        planes.ground[plane_index(area, planes, foothold)] = GROUND_STONE;
    }
}

void cave_area(uint64_t seed, Level level, TileArea area, Planes planes) {
    fill_with_rock(area, planes);
    TileArea bounds = cave_floor(seed, level).bounds;
    TilePoint first = {MAX(area.x, bounds.x), MAX(area.y, bounds.y)};
    TilePoint end = {MIN(area.x + area.width, bounds.x + bounds.width),
                     MIN(area.y + area.height, bounds.y + bounds.height)};
    if (first.x >= end.x || first.y >= end.y) {
        return;
    }
    CaveMap map;
    Random decoration = cave_random(seed, STREAM_DECORATION, level);
    cave_dig(seed, level, &map);
    cave_decorate(&map, &decoration);
    for (TilePoint at = first; at.y < end.y; at.y++) {
        for (at.x = first.x; at.x < end.x; at.x++) {
            CaveTile tile = map.tiles[at.y - bounds.y][at.x - bounds.x];
            size_t index = plane_index(area, planes, at);
            if (planes.ground) {
                planes.ground[index] = tile.ground;
            }
            if (planes.object) {
                planes.object[index] = tile.object;
            }
        }
    }
}
