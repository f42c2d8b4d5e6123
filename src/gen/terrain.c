#include "gen/terrain.h"

#include "base/random.h"
#include "content/flora.h"

typedef struct {
    Field field;
    int32_t spacing, spread;
} Octave;

/* Two to a field, in the order of the fields, but variety has one and elevation three. */
static const Octave OCTAVES[NOISE_OCTAVES] = {
    {FIELD_CONTINENT, 601, 2100}, {FIELD_CONTINENT, 223, 1650}, {FIELD_ELEVATION, 83, 850},
    {FIELD_ELEVATION, 31, 400},   {FIELD_ELEVATION, 13, 170},   {FIELD_WARMTH, 373, 2000},
    {FIELD_WARMTH, 127, 1000},    {FIELD_MOISTURE, 181, 1900},  {FIELD_MOISTURE, 71, 1000},
    {FIELD_VARIETY, 149, 2200},   {FIELD_CRAG, 27, 1850},       {FIELD_CRAG, 10, 1200},
    {FIELD_GROVE, 21, 1800},      {FIELD_GROVE, 9, 1150},       {FIELD_DETAIL, 6, 1650},
    {FIELD_DETAIL, 3, 800},
};

/* The middle of each field, and how far a seed may move it. */
static const struct {
    int32_t middle, play;
} CLIMATE[FIELD_COUNT] = {
    [FIELD_CONTINENT] = {1900, 700}, [FIELD_WARMTH] = {300, 750}, [FIELD_MOISTURE] = {150, 550},
    [FIELD_VARIETY] = {0, 900},      [FIELD_CRAG] = {-3500, 350},
};

enum {
    FREEZING = -3200, /* warmth */
    COOL = -1400,
    HOT = 900,
    DRY = -700, /* moisture */
    WOODED = -150,
    SODDEN = 2100,
    SCREE = -800, /* crag */
    PEAK = 1500,
    THICKET = 1200,   /* woodiness */
    SPECKLE_MAX = 64, /* the step beyond which no more octaves are left out */
};

/* What the fields hold at one tile. */
typedef struct {
    Lane continent, elevation, warmth, moisture, variety, crag, grove, detail;
} Sample;

/* The climate at one tile, with ragged edges. */
typedef struct {
    Lane moisture;
    Lane drought; /* desert above 0 */
    Lane biome;
} Climate;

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
    Lane island = lane((lane(-crag - 6300) >> 2) + (relief >> 1) + (lane_min(offshore, 0) >> 3));
    return lane(lane_max(continent + relief, lane_min(island, 900)) + (detail >> 6));
}

LANEWISE Lane crag_of(Lane crag, Lane elevation, Lane detail) {
    return lane(crag + lane_clamp(elevation - 3400, 0, 2200) + (detail >> 4));
}

/* Each biome outranks those before it. */
LANEWISE Climate climate_of(Sample at) {
    Lane ragged = lane(lane(at.grove + at.detail + at.detail) >> 4);
    Lane height = lane(at.elevation + ragged);
    Lane warmth = lane(at.warmth + ragged - (lane_max(at.elevation - 3000, 0) >> 1));
    Lane moisture = lane(at.moisture + ragged);
    Lane variety = lane(at.variety + ragged);
    Lane drought = lane_min(warmth - HOT, DRY - moisture);
    Lane mildness = lane(warmth - COOL);
    Lane biome = lane_choose(lane_above(moisture, WOODED), BIOME_FOREST, BIOME_MEADOW);
    biome = lane_where(lane_min(moisture - WOODED, -1100 - variety), BIOME_AUTUMN, biome);
    biome = lane_where(variety - 2100, BIOME_BLOSSOM, biome);
    biome = lane_where(lane_min(-mildness, moisture - DRY), BIOME_PINE, biome);
    biome = lane_where(height - LEVEL_HIGHLANDS, BIOME_HIGHLANDS, biome);
    biome = lane_where(lane_min(mildness, LEVEL_INLAND - at.elevation), BIOME_COAST, biome);
    biome = lane_where(lane_min(mildness, moisture - (height >> 2) - SODDEN), BIOME_MARSH, biome);
    biome = lane_where(drought, BIOME_DESERT, biome);
    biome = lane_where(lane_min(mildness, -900 - at.continent), BIOME_ISLANDS, biome);
    biome = lane_where(FREEZING - warmth, BIOME_SNOWFIELD, biome);
    biome = lane_where(LEVEL_OPEN_SEA - at.elevation, BIOME_SEA, biome);
    return (Climate){moisture, drought, biome};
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
    Sample at =
        settle((Sample){sums[0], sums[1], sums[2], sums[3], sums[4], sums[5], sums[6], sums[7]});
    return (Land){at.continent, at.elevation, at.crag, (BiomeId)climate_of(at).biome};
}

LANEWISE Sample sample_at(const Block *block, int32_t y, int32_t x) {
    const Plane *fields = block->fields;
    return (Sample){fields[0][y][x], fields[1][y][x], fields[2][y][x], fields[3][y][x],
                    fields[4][y][x], fields[5][y][x], fields[6][y][x], fields[7][y][x]};
}

VECTORISED static void settle_block(Block *block) {
    for (int32_t y = 0; y < block->rows; y++) {
        for (int32_t x = 0; x < BLOCK_SIDE; x++) {
            Sample at = settle(sample_at(block, y, x));
            block->fields[FIELD_ELEVATION][y][x] = at.elevation;
            block->fields[FIELD_CRAG][y][x] = at.crag;
            block->river[y][x] = DISTANT;
            block->trail[y][x] = DISTANT;
        }
    }
}

static void level_plane(Plane plane, Lane level) {
    for (int32_t i = 0; i < BLOCK_SIDE * BLOCK_SIDE; i++) {
        plane[i / BLOCK_SIDE][i % BLOCK_SIDE] = level;
    }
}

void terrain_fill(const Terrain *terrain, const Axes *columns, const Axes *rows, Block *block) {
    for (int32_t i = 0; i < NOISE_OCTAVES; i++) {
        Field field = OCTAVES[i].field;
        bool first = i == 0 || OCTAVES[i - 1].field != field;
        if (OCTAVES[i].spacing >= MIN(block->step, SPECKLE_MAX) * 2) {
            noise_block(&columns->octaves[i], &rows->octaves[i], block->rows,
                        terrain->noise.amplitude[i], first ? &terrain->bias[field] : NULL,
                        block->fields[field]);
        } else if (first) {
            level_plane(block->fields[field], terrain->bias[field]);
        }
    }
    settle_block(block);
}

/* Rivers cut valleys through rock, and trails cut gorges through all but a wall. */
VECTORISED static void find_rock(Block *block) {
    for (int32_t y = 0; y < block->rows; y++) {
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

/* Nearly how far, in FINE, from a pond in a hollow of the grove field. Marshes are full of them,
 * rock has none, and trails keep their feet dry. */
LANEWISE Lane pond_distance(Sample at, Lane biome, Lane trail) {
    Lane hollow = lane_choose(lane_equal(biome, BIOME_MARSH), at.detail + 2300, 4300);
    Lane pond = lane(lane(at.grove + hollow) >> 2);
    return lane_max(lane_max(pond, 4 * FINE - 2 * trail), at.crag - SCREE);
}

/* Trees stand where this is above 0. They thin out on the heights and in the wet. */
LANEWISE Lane woodiness(Sample at, Climate climate) {
    Lane thriving = lane_min(lane_min(climate.moisture - WOODED, 400), 1500 - climate.moisture);
    thriving = lane_max(lane_min(thriving, LEVEL_HIGHLANDS - at.elevation), -800);
    thriving = lane_choose(lane_equal(climate.biome, BIOME_BLOSSOM), 0, thriving);
    return lane(at.grove + 2 * thriving);
}

/* On dry land. Each outranks those before it. */
LANEWISE Lane land_habitat(Sample at, Climate climate, Lane woods, Lane fresh, Lane trail) {
    Lane rough = lane(at.detail >> 3);
    Lane bare =
        lane_min(climate.drought + rough + 130, lane_max(130 - climate.drought, at.crag + 1500));
    Lane habitat = lane_choose(lane_above(at.detail, 1200), HABITAT_LUSH, HABITAT_OPEN);
    habitat = lane_choose(lane_below(at.detail, -2000), HABITAT_FLOWERBED, habitat);
    habitat = lane_choose(lane_above(woods, -500), HABITAT_FRINGE, habitat);
    habitat = lane_choose(lane_above(woods, 0), HABITAT_WOODS, habitat);
    habitat = lane_choose(lane_above(trail, FINE + FINE / 2), habitat, HABITAT_OPEN);
    habitat = lane_where(bare, HABITAT_BARE, habitat);
    habitat = lane_choose(lane_below(fresh, 2 * FINE - FINE / 8), HABITAT_BANK, habitat);
    habitat = lane_choose(lane_below(at.elevation, LEVEL_BEACH), HABITAT_BEACH, habitat);
    return lane_choose(lane_above(at.crag + rough, SCREE), HABITAT_SCREE, habitat);
}

LANEWISE void classify_tile(Block *block, int32_t y, int32_t x, Lane afar) {
    Sample at = sample_at(block, y, x);
    Climate climate = climate_of(at);
    Lane trail = block->trail[y][x];
    Lane wobble = lane_clamp(at.detail >> 6, -FINE / 3, FINE / 3);
    Lane river = lane(block->river[y][x] + wobble);
    Lane fresh = lane_min(river, pond_distance(at, climate.biome, trail));
    Lane woods = lane(woodiness(at, climate) + (at.detail >> 3));
    Lane rock = lane(thick_rock(block, y, x) | (block->rock[y][x] & afar));
    Lane peak = lane_above(lane_min(lane_min(at.crag - PEAK, CRAG_WALL - at.crag),
                                    lane_min(trail, river) - DISTANT + FINE / 2),
                           0);

    Lane land = land_habitat(at, climate, woods, fresh, trail);
    land = lane_choose(lane_below(trail, FINE / 3 + wobble), HABITAT_PATH, land);
    land = lane_choose(rock, HABITAT_ROCK - peak, land);
    Lane water = lane_choose(lane_below(river, -FINE), HABITAT_MIDSTREAM, HABITAT_POND);
    water = lane_choose(lane_below(at.elevation, 0), HABITAT_SHOAL, water);
    water = lane_where(lane_max(LEVEL_DEEP - at.elevation, -13 * FINE / 4 - fresh), HABITAT_DEEP,
                       water);
    water = lane_choose(lane_below(trail, 0), HABITAT_CROSSING, water);
    Lane habitat = lane_choose(lane_below(lane_min(at.elevation, fresh), 0), water, land);

    block->biome[y][x] = climate.biome;
    block->habitat[y][x] =
        lane((climate.biome * HABITAT_COUNT + habitat) * HABITAT_ROW - lane_above(woods, THICKET));
}

VECTORISED static void classify_block(Block *block) {
    Lane afar = lane(-(block->step > 1));
    int32_t end = block->rows - BLOCK_APRON;
    for (int32_t y = BLOCK_APRON; y < end; y++) {
#pragma GCC unroll 1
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
    for (int32_t y = 0; y < block->rows; y++) {
        for (int32_t x = 0; x < BLOCK_SIDE; x++) {
            Sample at = sample_at(block, y, x);
            Lane crags = lane(lane_clamp(at.crag - SCREE, 0, 4000) >> 2);
            block->fields[FIELD_ELEVATION][y][x] =
                lane_clamp(80 + (lane(at.elevation + crags) >> 6), 0, UINT8_MAX);
        }
    }
}

void terrain_heights(Block *block) {
    fill_heights(block);
}
