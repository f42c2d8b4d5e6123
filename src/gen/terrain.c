#include "gen/terrain.h"

#include "base/random.h"
#include "content/flora.h"

typedef struct {
    Field field;
    int32_t spacing, spread;
} Octave;

/* Two to a field, in the order of the fields, but variety has one and elevation three. */
static const Octave OCTAVES[NOISE_OCTAVES] = {
    {FIELD_CONTINENT, 701, 2300}, {FIELD_CONTINENT, 257, 1750}, {FIELD_ELEVATION, 97, 800},
    {FIELD_ELEVATION, 37, 380},   {FIELD_ELEVATION, 15, 150},   {FIELD_WARMTH, 463, 2200},
    {FIELD_WARMTH, 151, 1000},    {FIELD_MOISTURE, 233, 2000},  {FIELD_MOISTURE, 89, 1100},
    {FIELD_VARIETY, 191, 2200},   {FIELD_CRAG, 31, 2000},       {FIELD_CRAG, 12, 950},
    {FIELD_GROVE, 23, 1900},      {FIELD_GROVE, 10, 1000},      {FIELD_DETAIL, 7, 1700},
    {FIELD_DETAIL, 3, 750},
};

/* The middle of each field, and how far a seed may move it. */
static const struct {
    int32_t middle, play;
} CLIMATE[FIELD_COUNT] = {
    [FIELD_CONTINENT] = {1900, 800}, [FIELD_WARMTH] = {500, 900},  [FIELD_MOISTURE] = {0, 650},
    [FIELD_VARIETY] = {0, 900},      [FIELD_CRAG] = {-3900, 350},
};

enum {
    FREEZING = -3000, /* warmth */
    COOL = -1300,
    HOT = 1500,
    DRY = -700, /* moisture */
    WOODED = -150,
    SODDEN = 1900,
    SCREE = -800, /* crag */
    PEAK = 1500,
};

/* What the fields hold at one tile. */
typedef struct {
    Lane continent, elevation, warmth, moisture, variety, crag, grove, detail;
} Sample;

/* Masks, of which a later one outranks an earlier, and the fields they were told from. */
typedef struct {
    Lane moisture, drought, frost;
    Lane wooded, blossom, autumn, pine, highlands, coast, marsh, desert, snow, islands, sea;
} Zones;

void terrain_init(Terrain *terrain, uint64_t seed) {
    uint64_t key = hash_stream(seed, STREAM_TERRAIN);
    for (int32_t i = 0; i < NOISE_OCTAVES; i++) {
        noise_tune(&terrain->noise, i, OCTAVES[i].spacing, OCTAVES[i].spread, key);
    }
    Random random = random_seeded(key, STREAM_TERRAIN);
    for (int32_t field = 0; field < FIELD_COUNT; field++) {
        int32_t play = CLIMATE[field].play;
        terrain->bias[field] = lane(CLIMATE[field].middle + random_between(&random, -play, play));
    }
}

void terrain_slide(Terrain *terrain, TilePoint origin) {
    Noise *noise = &terrain->noise;
    for (int32_t i = 0; i < NOISE_OCTAVES; i++) {
        noise->phase_x[i] += noise->frequency[i] * (uint64_t)origin.x;
        noise->phase_y[i] += noise->frequency[i] * (uint64_t)origin.y;
    }
}

/* Out at sea the hollows of the crag field rise as islands. */
LANEWISE Lane elevation_of(Lane continent, Lane relief, Lane crag, Lane detail) {
    Lane offshore = lane_min(continent + 3000, lane_min(-continent - 1700, 0));
    Lane island = lane((lane(-crag - 6700) >> 2) + (relief >> 1) + (lane_min(offshore, 0) >> 3));
    return lane(lane_max(continent + relief, lane_min(island, 900)) + (detail >> 6));
}

LANEWISE Lane crag_of(Lane crag, Lane elevation, Lane detail) {
    return lane(crag + lane_clamp(elevation - 2600, 0, 2900) + (detail >> 4));
}

LANEWISE Zones zones_of(Sample at) {
    Lane ragged = lane((at.grove >> 4) + (at.detail >> 4));
    Lane height = lane(at.elevation + ragged);
    Lane warmth = lane(at.warmth + ragged - (lane_max(at.elevation - 2000, 0) >> 1));
    Zones zones;
    zones.moisture = lane(at.moisture + ragged);
    zones.drought = lane_min(warmth - HOT, DRY + (lane(warmth - HOT) >> 1) - zones.moisture);
    zones.frost = lane(FREEZING - warmth);
    Lane cool = lane_below(warmth, COOL);
    zones.wooded = lane_above(zones.moisture, WOODED);
    zones.blossom = lane_above(at.variety + ragged, 2500);
    zones.autumn = lane(lane_below(at.variety + ragged, -1500) & zones.wooded);
    zones.pine = lane(cool & lane_above(zones.moisture, DRY));
    zones.highlands = lane_above(height, LEVEL_HIGHLANDS);
    zones.coast = lane(lane_below(at.elevation + (ragged >> 2), LEVEL_INLAND) & ~cool);
    zones.marsh = lane(lane_above(zones.moisture - (lane_max(height, 0) >> 2), SODDEN) & ~cool);
    zones.desert = lane_above(zones.drought, 0);
    zones.snow = lane_above(zones.frost, 0);
    zones.islands = lane(lane_below(at.continent + ragged, -900) & ~cool);
    zones.sea = lane_below(at.elevation, LEVEL_OPEN_SEA);
    return zones;
}

LANEWISE Lane biome_of(Zones zones) {
    Lane biome = lane_choose(zones.wooded, BIOME_FOREST, BIOME_MEADOW);
    biome = lane_choose(zones.blossom, BIOME_BLOSSOM, biome);
    biome = lane_choose(zones.autumn, BIOME_AUTUMN, biome);
    biome = lane_choose(zones.pine, BIOME_PINE, biome);
    biome = lane_choose(zones.highlands, BIOME_HIGHLANDS, biome);
    biome = lane_choose(zones.coast, BIOME_COAST, biome);
    biome = lane_choose(zones.marsh, BIOME_MARSH, biome);
    biome = lane_choose(zones.desert, BIOME_DESERT, biome);
    biome = lane_choose(zones.snow, BIOME_SNOWFIELD, biome);
    biome = lane_choose(zones.islands, BIOME_ISLANDS, biome);
    return lane_choose(zones.sea, BIOME_SEA, biome);
}

/* Turns the sums of the octaves into the fields proper. */
LANEWISE Sample settle(Sample sums) {
    Sample at = sums;
    at.elevation = elevation_of(sums.continent, sums.elevation, sums.crag, sums.detail);
    at.crag = crag_of(sums.crag, at.elevation, sums.detail);
    return at;
}

Land terrain_at(const Terrain *terrain, TilePoint tile) {
    Lane values[NOISE_OCTAVES];
    noise_point(&terrain->noise, tile, values);
    Lane sums[FIELD_COUNT];
    for (int32_t field = 0; field < FIELD_COUNT; field++) {
        sums[field] = terrain->bias[field];
    }
    for (int32_t i = 0; i < NOISE_OCTAVES; i++) {
        sums[OCTAVES[i].field] = lane(sums[OCTAVES[i].field] + values[i]);
    }
    Sample at = settle(
        (Sample){sums[0], sums[1], sums[2], sums[3], sums[4], sums[5], sums[6], sums[7]});
    return (Land){at.continent, at.elevation, at.crag, (BiomeId)biome_of(zones_of(at))};
}

LANEWISE Sample sample_at(const Block *block, int32_t y, int32_t x) {
    const Plane *fields = block->fields;
    return (Sample){fields[0][y][x], fields[1][y][x], fields[2][y][x], fields[3][y][x],
                    fields[4][y][x], fields[5][y][x], fields[6][y][x], fields[7][y][x]};
}

VECTORISED static void settle_block(Block *block) {
    for (int32_t y = 0; y < block->grid.rows; y++) {
        for (int32_t x = 0; x < BLOCK_SIDE; x++) {
            Sample at = settle(sample_at(block, y, x));
            block->fields[FIELD_ELEVATION][y][x] = at.elevation;
            block->fields[FIELD_CRAG][y][x] = at.crag;
            block->river[y][x] = DISTANT;
            block->trail[y][x] = DISTANT;
        }
    }
}

void terrain_fill(const Terrain *terrain, Block *block) {
    for (int32_t i = 0; i < NOISE_OCTAVES; i++) {
        Field field = OCTAVES[i].field;
        bool first = i == 0 || OCTAVES[i - 1].field != field;
        noise_block(&terrain->noise, i, block->grid, first ? &terrain->bias[field] : NULL,
                    block->fields[field]);
    }
    settle_block(block);
}

/* Rivers cut valleys through rock, and trails cut gorges through all but a wall. */
VECTORISED static void find_rock(Block *block) {
    for (int32_t y = 0; y < block->grid.rows; y++) {
        for (int32_t x = 0; x < BLOCK_SIDE; x++) {
            Sample at = sample_at(block, y, x);
            Lane trail = lane_choose(lane_below(at.crag, CRAG_WALL), block->trail[y][x], DISTANT);
            Lane way = lane_min(block->river[y][x], trail);
            block->rock[y][x] =
                lane(lane_above(at.crag, 2 * (DISTANT - way)) & lane_above(at.elevation, 20) &
                     lane_above(way, TRAIL_VERGE + lane_max(at.detail >> 5, 0)));
        }
    }
}

/* A cliff needs three rows to be drawn in, so thinner rock crumbles. */
LANEWISE Lane thick_rock(const Block *block, int32_t y, int32_t x) {
    const Lane(*rock)[BLOCK_SIDE] = block->rock;
    return lane(rock[y][x] & ((rock[y - 1][x] & (rock[y - 2][x] | rock[y + 1][x])) |
                              (rock[y + 1][x] & rock[y + 2][x])));
}

/* FINE from fresh water: a river, or a pond in a hollow of the grove field. Marshes are full of
 * pools, and trails keep their feet dry. */
LANEWISE Lane fresh_water(Sample at, Zones zones, Lane river, Lane trail) {
    Lane pond = lane(lane(at.grove + 4500 - (zones.moisture >> 3) + (at.detail >> 3)) >> 1);
    Lane pool = lane(lane(at.grove + at.detail + 2300) >> 2);
    Lane still = lane_max(lane_choose(zones.marsh, pool, pond), 2 * (2 * FINE - trail));
    still = lane_max(still, lane_max(at.crag - SCREE, -2 * FINE));
    return lane_min(river + lane_clamp(at.detail >> 6, -FINE / 3, FINE / 3), still);
}

/* Trees stand where this is above 0. */
LANEWISE Lane woodiness(Sample at, Zones zones, Lane trail) {
    Lane climate = lane_clamp(2 * lane(zones.moisture - WOODED), -2000, 800);
    climate = lane_choose(zones.blossom, lane_max(climate, -300), climate);
    climate = lane_choose(zones.highlands | zones.snow | zones.marsh, lane_min(climate, -900), climate);
    return lane(at.grove + climate + (at.detail >> 3) - 3 * lane_max(2 * FINE - trail, 0));
}

LANEWISE void classify_tile(Block *block, int32_t y, int32_t x, Lane afar) {
    Sample at = sample_at(block, y, x);
    Zones zones = zones_of(at);
    Lane trail = block->trail[y][x];
    Lane fresh = fresh_water(at, zones, block->river[y][x], trail);
    Lane woods = woodiness(at, zones, trail);

    Lane bank = lane_below(fresh, FINE + FINE / 2);
    Lane parched = lane(~lane_below(fresh, 2 * FINE + FINE / 4) & ~zones.islands);
    Lane dunes = lane(zones.desert & parched);
    Lane bare = lane(lane_above(zones.drought + (at.detail >> 3), -130) & parched);
    bare = lane_choose(dunes, lane_above(at.crag + (at.detail >> 2), -2300), bare);
    Lane snow = lane(lane_above(zones.frost + (at.detail >> 3), 0));
    Lane bog = lane(zones.marsh & ~zones.islands & lane_below(at.grove + (at.detail >> 1), 1300));
    Lane beach = lane(lane_below(at.elevation + (at.grove >> 6), 125) & ~bog & ~snow);
    Lane scree = lane_above(at.crag + (at.detail >> 3), SCREE);
    Lane path = lane_below(trail, lane_clamp(FINE / 4 + (at.detail >> 6), 0, TRAIL_VERGE - 8));
    Lane salt = lane_below(at.elevation, 0);
    Lane water = lane(salt | lane_below(fresh, 0));
    Lane core = lane_below(trail, 0);
    Lane deep = lane((lane_below(at.elevation, LEVEL_DEEP) | lane_below(fresh, -3 * FINE - 32)) & ~core);
    Lane rock = lane((thick_rock(block, y, x) | (block->rock[y][x] & afar)) & ~water);

    Lane ground = lane_choose(bog, GROUND_MARSH, GROUND_GRASS);
    ground = lane_choose(dunes | beach, GROUND_SAND, ground);
    ground = lane_choose(bare & ~beach, GROUND_DIRT, ground);
    ground = lane_choose(snow, GROUND_SNOW, ground);
    ground = lane_choose(scree, GROUND_STONE, ground);
    ground = lane_choose(path, GROUND_DIRT, ground);
    ground = lane_choose(water, GROUND_SHALLOW + deep, ground);
    ground = lane_choose(rock, GROUND_ROCK, ground);

    Lane lush = lane_above(lane(at.detail - (at.crag >> 2)) + (zones.moisture >> 3), 2100);
    Lane cover = lane_choose(lane_above(woods, 250), COVER_WOODS, COVER_LUSH & (lush | lane_above(woods, -250)));
    cover = lane(cover & lane(-(ground == GROUND_GRASS)) & lane_above(trail, FINE + FINE / 2) &
                 lane_below(zones.drought, -500));
    Lane peak = lane(lane_above(at.crag, PEAK) & lane_below(at.crag, CRAG_WALL) &
                     lane_above(lane_min(trail, block->river[y][x]), DISTANT - 1));
    cover = lane_choose(rock, COVER_PEAK & peak, cover);

    Lane habitat = lane_choose(lane_below(at.detail, -1900), HABITAT_FLOWERBED, HABITAT_OPEN);
    habitat = lane_choose(lane_above(woods, -700), HABITAT_FRINGE, habitat);
    habitat = lane_choose(lane_above(woods, 0), HABITAT_WOODS, habitat);
    habitat = lane_choose(bank, HABITAT_BANK, habitat);
    habitat = lane_choose(beach, HABITAT_BEACH, habitat);
    habitat = lane_choose(scree, HABITAT_SCREE, habitat);
    habitat = lane_choose(lane_below(fresh, 0), HABITAT_POND, habitat);
    habitat = lane_choose(salt, HABITAT_SHOAL, habitat);
    Lane midstream = lane_below(block->river[y][x], -FINE);
    habitat = lane(habitat & ~(rock | deep | path | midstream));
    habitat = lane_choose(core & water, HABITAT_CROSSING, habitat);

    Lane biome = biome_of(zones);
    block->ground[y][x] = (uint8_t)ground;
    block->biome[y][x] = (uint8_t)biome;
    block->cover[y][x] = (uint8_t)cover;
    block->habitat[y][x] = lane((biome * HABITAT_COUNT + habitat) * HABITAT_ROW +
                                (HABITAT_KEPT_CLEAR & lane_below(trail, TRAIL_VERGE + 8)) +
                                (HABITAT_THICKET & lane_above(woods, 1300)));
}

VECTORISED static void classify_block(Block *block) {
    Lane afar = lane(-(block->grid.step > 1));
    for (int32_t y = BLOCK_APRON; y < block->grid.rows - BLOCK_APRON; y++) {
        for (int32_t x = 0; x < BLOCK_SIDE; x++) {
            classify_tile(block, y, x, afar);
        }
    }
}

void terrain_classify(Block *block) {
    find_rock(block);
    classify_block(block);
}

VECTORISED static void fill_heights(Block *block) {
    for (int32_t y = 0; y < block->grid.rows; y++) {
        for (int32_t x = 0; x < BLOCK_SIDE; x++) {
            Sample at = sample_at(block, y, x);
            Lane crags = lane_clamp(at.crag - SCREE, 0, 4000) >> 2;
            block->height[y][x] = (uint8_t)lane_clamp(80 + (lane(at.elevation + crags) >> 6), 0, 255);
        }
    }
}

void terrain_heights(Block *block) {
    fill_heights(block);
}
