#include "gen/sites.h"

#include "base/random.h"

enum { KIND_CHANCES = 16, NO_KIND = LANDMARK_COUNT, SHORE = 260 /* elevation */ };

/* The chances of each kind in a biome, out of KIND_CHANCES. What is left over stays empty. */
/* clang-format off */
static const uint8_t CHANCES[BIOME_CAVE][LANDMARK_COUNT] = {
    /*           camp beacon cave ruin circle wreck hut well tree grove lookout obelisk statue */
    [BIOME_MEADOW]    = {0, 0, 0,   2,    3,     0,   3,   3,   1,    1,     1,      0,     1},
    [BIOME_FOREST]    = {0, 0, 0,   3,    1,     0,   2,   1,   3,    3,     1,      0,     1},
    [BIOME_PINE]      = {0, 0, 1,   2,    2,     0,   3,   1,   1,    1,     3,      0,     1},
    [BIOME_DESERT]    = {0, 0, 0,   4,    1,     1,   0,   3,   0,    0,     0,      4,     2},
    [BIOME_MARSH]     = {0, 0, 0,   3,    2,     1,   3,   0,   2,    1,     1,      1,     1},
    [BIOME_HIGHLANDS] = {0, 0, 2,   2,    4,     0,   1,   0,   0,    0,     3,      2,     1},
    [BIOME_SNOWFIELD] = {0, 0, 1,   2,    3,     0,   3,   0,   0,    0,     2,      2,     2},
    [BIOME_COAST]     = {0, 0, 0,   2,    1,     4,   3,   1,   0,    0,     3,      0,     2},
    [BIOME_ISLANDS]   = {0, 0, 0,   3,    1,     2,   2,   0,   0,    2,     1,      2,     3},
    [BIOME_AUTUMN]    = {0, 0, 0,   3,    2,     0,   3,   2,   2,    2,     0,      0,     1},
    [BIOME_BLOSSOM]   = {0, 0, 0,   1,    1,     0,   2,   2,   2,    4,     0,      0,     3},
    [BIOME_SEA]       = {0, 0, 0,   0,    0,     1,   0,   0,   0,    0,     0,      1,     0},
};
/* clang-format on */

static int32_t drawn_kind(Sample land, BiomeId biome, uint32_t roll) {
    if (land.elevation < SHORE && biome != BIOME_SEA) {
        return land.elevation > LEVEL_DEEP && roll % 2 == 0 ? LANDMARK_SHIPWRECK : NO_KIND;
    }
    if (land.crag > 0 && roll % 4 == 0) {
        return LANDMARK_CAVE;
    }
    int32_t kind = 0;
    while (kind < LANDMARK_COUNT && roll >= CHANCES[biome][kind]) {
        roll -= CHANCES[biome][kind++];
    }
    return kind;
}

static int32_t kind_at(const Generator *generator, Region region, const Site *site, uint32_t roll) {
    const Chain *chain = &generator->chain;
    Shire shire = chain_shire(chain, region);
    if (!chain_covers(chain, shire)) {
        return NO_KIND;
    }
    if (region_equal(region, (Region){0, 0})) {
        return LANDMARK_CAMP;
    }
    if (region_equal(region, chain_beacon(chain, shire))) {
        return LANDMARK_BEACON;
    }
    if (region_equal(region, chain_cave(chain, shire))) {
        return LANDMARK_CAVE;
    }
    return opening_in_moat(&generator->opening, site->tile)
               ? NO_KIND
               : drawn_kind(site->land, site->biome, roll);
}

Site site_at(const Generator *generator, Region region) {
    uint64_t bits = hash_mix(region_hash(&generator->regions, region), 0);
    Site site = {.tile = region_site(&generator->regions, region), .bits = (uint32_t)(bits >> 32)};
    site.land = terrain_at(&generator->terrain, site.tile);
    site.biome = terrain_biome(site.land);
    int32_t kind = kind_at(generator, region, &site, (uint32_t)(bits % KIND_CHANCES));
    if (kind != NO_KIND) {
        const TemplateSet *set = &TEMPLATES[kind];
        site.template = &set->templates[(bits >> 8 & UINT16_MAX) % set->count];
        site.kind = (LandmarkKind)kind;
    }
    return site;
}
