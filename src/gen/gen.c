#include "gen/gen.h"

#include "base/memory.h"
#include "base/random.h"
#include "base/text.h"
#include "gen/cave.h"

enum { SPACING_X = 128, SPACING_Y = 60 };

struct Generator {
    uint64_t seed;
};

Generator *gen_create(uint64_t seed) {
    Generator *generator = memory_zeroed(1, sizeof *generator);
    generator->seed = seed;
    return generator;
}

void gen_destroy(Generator *generator) {
    free(generator);
}

uint64_t gen_seed(const Generator *generator) {
    return generator->seed;
}

TilePoint gen_start(const Generator *generator) {
    (void)generator;
    return (TilePoint){16, 8};
}

static int32_t smooth(uint64_t key, TilePoint tile, int32_t size) {
    int64_t x = floor_divide(tile.x, size), y = floor_divide(tile.y, size);
    int32_t u = (int32_t)(tile.x - x * size), v = (int32_t)(tile.y - y * size), sum = 0;
    for (int32_t i = 0; i < 4; i++) {
        sum += (int32_t)(hash_point(key, x + i % 2, y + i / 2) & 255) * (i % 2 ? u : size - u) *
               (i / 2 ? v : size - v);
    }
    return sum / size / size;
}

bool gen_landmark_at(const Generator *generator, TilePoint tile, Landmark *landmark) {
    (void)generator;
    int64_t x = floor_modulo(tile.x, SPACING_X), y = floor_modulo(tile.y, SPACING_Y);
    bool camp = tile.x == 16 && tile.y == 7;
    *landmark = (Landmark){camp ? LANDMARK_CAMP : x == 80 ? LANDMARK_BEACON : LANDMARK_CAVE, tile};
    return camp || (y == 50 && (x == 80 || x == 100));
}

static Tile tile_at(const Generator *generator, TilePoint tile, int32_t *height) {
    uint64_t seed = generator->seed;
    *height = (3 * smooth(seed, tile, 32) + smooth(seed + 1, tile, 8)) / 4;
    int32_t h = *height, grove = smooth(seed + 2, tile, 12);
    uint64_t roll = hash_point(seed, tile.x, tile.y) % 64;
    Tile made = {GROUND_GRASS, 0, (uint8_t)(hash_point(seed, tile.x >> 7, tile.y >> 7) % 11), 0};
    made.ground = h < 55    ? GROUND_DEEP
                  : h < 75  ? GROUND_SHALLOW
                  : h < 85  ? GROUND_SAND
                  : h < 170 ? GROUND_GRASS
                  : h < 180 ? GROUND_STONE
                            : GROUND_ROCK;
    if (made.ground == GROUND_GRASS) {
        made.cover = grove > 160 ? COVER_WOODS : grove < 80 ? COVER_LUSH : COVER_PLAIN;
        made.object = grove > 160 && roll < 7 ? OBJECT_OAK : roll == 9 ? OBJECT_FLOWERS : 0;
    }
    if (floor_modulo(tile.x - 15, SPACING_X) < 3 || floor_modulo(tile.y - 51, SPACING_Y) < 2) {
        made = (Tile){GROUND_DIRT, 0, made.biome, 0};
    }
    Landmark landmark;
    if (gen_landmark_at(generator, tile, &landmark)) {
        made.object = (uint8_t)LANDMARKS[landmark.kind].heart;
    }
    return tile_in_world(tile) ? made : (Tile){.ground = GROUND_ROCK};
}

void gen_overview(const Generator *generator, TileArea area, int64_t scale, Planes planes) {
    for (int32_t y = 0; y < area.height; y++) {
        for (int32_t x = 0; x < area.width; x++) {
            int32_t height;
            Tile tile =
                tile_at(generator, (TilePoint){area.x + x * scale, area.y + y * scale}, &height);
            uint8_t *to[] = {planes.ground, planes.object, planes.biome, planes.cover,
                             planes.height};
            uint8_t from[] = {tile.ground, tile.object, tile.biome, tile.cover, (uint8_t)height};
            for (size_t i = 0; i < COUNT_OF(to); i++) {
                if (to[i]) {
                    to[i][(size_t)y * planes.stride + (size_t)x] = from[i];
                }
            }
        }
    }
}

void gen_area(const Generator *generator, Level level, TileArea area, Planes planes) {
    if (level.floor > 0) {
        cave_area(generator->seed, level, area, planes);
    } else {
        gen_overview(generator, area, 1, planes);
    }
}

void gen_landmarks(const Generator *generator, TileArea area, LandmarkVisitor *visit,
                   void *context) {
    for (int64_t y = area.y; y < area.y + area.height; y++) {
        for (int64_t x = area.x; x < area.x + area.width; x++) {
            Landmark landmark;
            if (gen_landmark_at(generator, (TilePoint){x, y}, &landmark) &&
                !visit(context, landmark)) {
                return;
            }
        }
    }
}

void gen_landmark_name(const Generator *generator, Landmark landmark,
                       char name[LANDMARK_NAME_BYTES]) {
    (void)generator;
    text_format(name, LANDMARK_NAME_BYTES, "Heron %s", LANDMARKS[landmark.kind].name);
}

Landmark gen_nearest_beacon(const Generator *generator, TilePoint tile) {
    (void)generator;
    return (Landmark){LANDMARK_BEACON,
                      {floor_divide(tile.x - 16, SPACING_X) * SPACING_X + 80,
                       floor_divide(tile.y - 20, SPACING_Y) * SPACING_Y + 50}};
}

Landmark gen_next_beacon(const Generator *generator, Landmark beacon) {
    (void)generator;
    return (Landmark){LANDMARK_BEACON, tile_offset(beacon.tile, SPACING_X, 0)};
}

Landmark gen_ember_cave(const Generator *generator, Landmark beacon) {
    (void)generator;
    return (Landmark){LANDMARK_CAVE, tile_offset(beacon.tile, 20, 0)};
}

bool gen_river_at(const Generator *generator, TilePoint tile) {
    (void)generator;
    (void)tile;
    return false;
}
