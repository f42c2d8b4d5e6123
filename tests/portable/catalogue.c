/* Prints the seed catalogue: what a few seeds look like, near and far, and hashes of much more.
 * It must match data/catalogue.txt on every compiler and processor, for as long as the generator
 * keeps its version. It needs only the generator, so that it can be built for any of them. */
#include <inttypes.h>
#include <stdio.h>

#include "base/memory.h"
#include "base/random.h"
#include "gen/cave.h"

static const uint64_t SEEDS[] = {0, 1, 214, 2794345569481354659U, UINT64_MAX};

static const RoomPoint ROOMS[] = {
    {-1, -1},
    {1 << 24, -(1 << 24)},
    {-(INT64_C(1) << 31), INT64_C(1) << 31},
    {10000000000000, -10000000000000},
    {ROOM_LIMIT, ROOM_LIMIT},
    {-ROOM_LIMIT, -ROOM_LIMIT},
};

static Planes planes_for(TileArea area) {
    size_t size = (size_t)area.width * (size_t)area.height;
    uint8_t *bytes = memory_zeroed(5, size);
    return (Planes){bytes,
                    bytes + size,
                    bytes + 2 * size,
                    bytes + 3 * size,
                    bytes + 4 * size,
                    (size_t)area.width};
}

static uint64_t hash_of(const Generator *generator, Level level, TileArea area, int64_t scale) {
    Planes planes = planes_for(area);
    if (scale == 1) {
        gen_area(generator, level, area, planes);
    } else {
        gen_overview(generator, area, scale, planes);
    }
    uint64_t hash = 0;
    for (size_t i = 0; i < 5 * planes.stride * (size_t)area.height; i++) {
        hash = hash_mix(hash, planes.ground[i]);
    }
    free(planes.ground);
    return hash;
}

/* A room, with a tile more on each side. */
static void print_room(const Generator *generator, RoomPoint room) {
    TilePoint corner = room_origin(room);
    TileArea area = {corner.x - 1, corner.y - 1, ROOM_WIDTH + 2, ROOM_HEIGHT + 2};
    Planes planes = planes_for(area);
    gen_area(generator, OUTDOORS, area, planes);
    printf("  room %" PRId64 ",%" PRId64 ", %s\n", room.gx, room.gy,
           BIOMES[planes.biome[area.width * area.height / 2]].name);
    for (int32_t i = 0; i < area.width * area.height; i++) {
        printf("%s%c%s", i % area.width == 0 ? "    " : "",
               planes.object[i] != OBJECT_NONE ? OBJECTS[planes.object[i]].letter
                                               : GROUNDS[planes.ground[i]].letter,
               (i + 1) % area.width == 0 ? "\n" : "");
    }
    free(planes.ground);
}

static bool print_landmark(void *generator, Landmark landmark) {
    char name[LANDMARK_NAME_BYTES];
    gen_landmark_name(generator, landmark, name);
    printf("    %s %" PRId64 ",%" PRId64 " %s\n", LANDMARKS[landmark.kind].key, landmark.tile.x,
           landmark.tile.y, name);
    return true;
}

static void print_chain(Generator *generator, TilePoint from, int32_t count) {
    printf("  chain from %" PRId64 ",%" PRId64 "\n", from.x, from.y);
    Landmark beacon = gen_nearest_beacon(generator, from);
    for (int32_t i = 0; i < count; i++, beacon = gen_next_beacon(generator, beacon)) {
        print_landmark(generator, beacon);
        Level level = cave_level(gen_ember_cave(generator, beacon).tile, 1);
        TileArea bounds = cave_floor(gen_seed(generator), level).bounds;
        print_landmark(generator, (Landmark){LANDMARK_CAVE, level.entrance});
        printf("      first floor %016" PRIx64 "\n", hash_of(generator, level, bounds, 1));
    }
}

static void print_seed(uint64_t seed, RoomPoint shown) {
    Generator *generator = gen_create(seed);
    printf("seed %" PRIu64 "\n", seed);
    print_room(generator, (RoomPoint){0, 0});
    print_room(generator, shown);
    puts("  landmarks within 3 rooms");
    gen_landmarks(generator, rooms_area((RoomPoint){0, 0}, 3), print_landmark, generator);
    print_chain(generator, gen_start(generator), 4);
    print_chain(generator, room_middle(shown), 1);
    printf("  hashes\n    start %016" PRIx64 "\n",
           hash_of(generator, OUTDOORS, (TileArea){-550, -450, 1100, 900}, 1));
    for (size_t i = 0; i < COUNT_OF(ROOMS); i++) {
        printf("    round room %" PRId64 ",%" PRId64 " %016" PRIx64 "\n", ROOMS[i].gx, ROOMS[i].gy,
               hash_of(generator, OUTDOORS, rooms_area(ROOMS[i], 3), 1));
    }
    for (int64_t scale = 2; scale < INT64_C(1) << 40; scale *= scale + 1) {
        printf("    at scale %" PRId64 " %016" PRIx64 "\n", scale,
               hash_of(generator, OUTDOORS, (TileArea){-50 * scale, -50 * scale, 100, 100}, scale));
    }
    gen_destroy(generator);
}

int main(void) {
    printf("generator %d\n", GENERATOR_VERSION);
    for (size_t i = 0; i < COUNT_OF(SEEDS); i++) {
        puts("");
        print_seed(SEEDS[i], ROOMS[i]);
    }
    return 0;
}
