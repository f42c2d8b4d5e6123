#include "gen/gen.h"

#include "base/memory.h"
#include "base/random.h"
#include "gen/sites.h"

Generator *gen_create(uint64_t seed) {
    Generator *generator = memory_zeroed(1, sizeof *generator);
    generator->seed = seed;
    generator->rivers_key = hash_stream(seed, STREAM_RIVERS);
    generator->trails_key = hash_stream(seed, STREAM_TRAILS);
    generator->decoration_key = hash_stream(seed, STREAM_DECORATION);
    generator->names_key = hash_stream(seed, STREAM_NAMES);
    generator->regions = regions_make(seed);
    terrain_init(&generator->terrain, seed);
    opening_settle(generator);
    return generator;
}

void gen_destroy(Generator *generator) {
    free(generator);
}

uint64_t gen_seed(const Generator *generator) {
    return generator->seed;
}

TilePoint gen_start(const Generator *generator) {
    return tile_toward(region_site(&generator->regions, (Region){0, 0}), SOUTH);
}

void gen_landmarks(const Generator *generator, TileArea area, LandmarkVisitor *visit,
                   void *context) {
    const Regions *regions = &generator->regions;
    Region first = region_of(regions, (TilePoint){area.x, area.y});
    Region last = region_of(regions, (TilePoint){area.x + area.width, area.y + area.height});
    for (Region region = first; region.y <= last.y; region.y++) {
        for (region.x = first.x; region.x <= last.x; region.x++) {
            if (!area_contains(area, region_site(regions, region))) {
                continue;
            }
            Site site = site_at(generator, region);
            if (site.template != NULL && !visit(context, (Landmark){site.kind, site.tile})) {
                return;
            }
        }
    }
}

typedef struct {
    LandmarkVisitor *test;
    void *context;
    TilePoint from;
    uint64_t distance;
    Landmark nearest;
} Sighting;

static bool sight(void *context, Landmark landmark) {
    Sighting *sighting = context;
    uint64_t distance = tile_distance_squared(sighting->from, landmark.tile);
    if (distance < sighting->distance &&
        (!sighting->test || sighting->test(sighting->context, landmark))) {
        sighting->distance = distance;
        sighting->nearest = landmark;
    }
    return true;
}

bool gen_nearest_landmark(const Generator *generator, TilePoint from, TileArea area,
                          LandmarkVisitor *test, void *context, Landmark *nearest) {
    Sighting sighting = {test, context, from, .distance = UINT64_MAX};
    gen_landmarks(generator, area, sight, &sighting);
    *nearest = sighting.nearest;
    return sighting.distance != UINT64_MAX;
}

bool gen_landmark_at(const Generator *generator, TilePoint tile, Landmark *landmark) {
    Site site = site_at(generator, region_of(&generator->regions, tile));
    if (site.template == NULL || !tile_equal(site.tile, tile)) {
        return false;
    }
    *landmark = (Landmark){site.kind, tile};
    return true;
}

static Shire shire_of(const Generator *generator, Landmark landmark) {
    return chain_shire(&generator->chain, region_of(&generator->regions, landmark.tile));
}

static Landmark beacon_of(const Generator *generator, Shire shire) {
    Region region = chain_beacon(&generator->chain, shire);
    return (Landmark){LANDMARK_BEACON, region_site(&generator->regions, region)};
}

Landmark gen_nearest_beacon(const Generator *generator, TilePoint tile) {
    return beacon_of(generator, chain_nearest(&generator->chain, &generator->regions, tile));
}

Landmark gen_next_beacon(const Generator *generator, Landmark beacon) {
    return beacon_of(generator, chain_next(&generator->chain, shire_of(generator, beacon)));
}

Landmark gen_ember_cave(const Generator *generator, Landmark beacon) {
    Region region = chain_cave(&generator->chain, shire_of(generator, beacon));
    return (Landmark){LANDMARK_CAVE, region_site(&generator->regions, region)};
}
