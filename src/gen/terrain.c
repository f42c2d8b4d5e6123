#include "gen/terrain.h"

#include <string.h>

#include "base/random.h"
#include "content/flora.h"

typedef struct {
    Field field;
    int32_t spacing, spread;
} Octave;

/* Those of one field are together. Spacings share no factor, or their lattices would show. */
static const Octave OCTAVES[NOISE_OCTAVES] = {
    {FIELD_CONTINENT, 601, 2100}, {FIELD_CONTINENT, 223, 1650}, {FIELD_ELEVATION, 83, 850},
    {FIELD_ELEVATION, 31, 400},   {FIELD_ELEVATION, 13, 170},   {FIELD_WARMTH, 419, 2100},
    {FIELD_WARMTH, 127, 800},     {FIELD_MOISTURE, 239, 2000},  {FIELD_MOISTURE, 79, 750},
    {FIELD_VARIETY, 181, 2200},   {FIELD_CRAG, 29, 1850},       {FIELD_CRAG, 11, 1200},
    {FIELD_GROVE, 19, 1800},      {FIELD_GROVE, 10, 1150},      {FIELD_DETAIL, 7, 1650},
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
    DRY = -800, /* moisture */
    WOODED = -150,
    SODDEN = 2100,
    TURNING = -1100, /* variety */
    BLOSSOMING = 2100,
    SCREE = -480, /* crag */
    PEAK = 1500,
    THICKET = 450,    /* woodiness */
    SPECKLE_MAX = 12, /* the step beyond which no more octaves are left out */
};

/* What the fields hold at one tile. */
typedef struct {
    Lane continent, warmth, moisture, variety, elevation, crag, grove, detail;
} Sample;

typedef struct {
    Lane biome, drought, vigour;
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

/* A claim holds unless it is negative, so `|` of two needs both and `&` needs either. Of those that
 * hold, the last wins; the first always holds. */
LANEWISE Lane last_claim(const Lane *claims, int32_t count) {
    Lane since = 0;
#pragma GCC unroll 32
    for (int32_t i = 1; i < count; i++) {
        since = lane((since + 1) & lane_below(claims[i], 0));
    }
    return lane(count - 1 - since);
}

/* Trees thin out on the heights and in the wet. */
LANEWISE Climate climate_of(Sample at) {
    Lane ragged = lane(lane(at.grove + (at.detail >> 2)) >> 5);
    Lane height = lane(at.elevation + ragged);
    Lane warmth = lane(at.warmth + ragged - (lane_max(height - LEVEL_CHILLY, 0) >> 1));
    Lane moisture = lane(at.moisture + ragged);
    Lane variety = lane(at.variety + ragged);
    Lane drought = lane_min(warmth - HOT, DRY - moisture);
    Lane mild = lane(warmth - COOL);
    Lane wooded = lane(moisture - WOODED);
    Lane marsh = lane(mild | (moisture - (height >> 2) - SODDEN));
    Lane high = lane(height - LEVEL_HIGHLANDS);
    Lane low = lane(LEVEL_INLAND - at.elevation);
    Lane offshore = lane(LEVEL_OFFSHORE - at.continent);
    Lane temperate = lane(mild | ~(drought & marsh & high & low & offshore));
    Lane blossom = lane(variety - BLOSSOMING);
    Lane claims[BIOME_CAVE] = {
        [BIOME_FOREST] = wooded,
        [BIOME_PINE] = lane(~mild | (moisture - DRY)),
        [BIOME_DESERT] = drought,
        [BIOME_MARSH] = marsh,
        [BIOME_HIGHLANDS] = lane(high | ~drought),
        [BIOME_SNOWFIELD] = lane(FREEZING - warmth),
        [BIOME_COAST] = lane(mild | low | ~(drought & marsh)),
        [BIOME_ISLANDS] = lane(mild | offshore),
        [BIOME_AUTUMN] = lane(temperate | wooded | (TURNING - variety)),
        [BIOME_BLOSSOM] = lane(temperate | blossom),
        [BIOME_SEA] = lane(LEVEL_OPEN_SEA - at.elevation),
    };
    Lane vigour =
        lane(lane_min(lane_min(wooded, SODDEN - moisture), -high) & lane_below(blossom, 0));
    return (Climate){last_claim(claims, BIOME_CAVE), drought,
                     lane(2 * lane_clamp(vigour, -700, 400))};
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
#pragma GCC unroll 16
    for (int32_t i = 0; i < NOISE_OCTAVES; i++) {
        sums[OCTAVES[i].field] = lane(sums[OCTAVES[i].field] + values[i]);
    }
    Sample at =
        settle((Sample){sums[0], sums[1], sums[2], sums[3], sums[4], sums[5], sums[6], sums[7]});
    return (Land){at.continent, at.elevation, at.crag, (BiomeId)climate_of(at).biome};
}

LANEWISE Sample sample_at(const Block *block, int32_t y, int32_t x) {
    const Plane *fields = block->fields;
    int32_t slow = block_slow_row(block, y);
    return (Sample){fields[0][slow][x], fields[1][slow][x], fields[2][slow][x], fields[3][slow][x],
                    fields[4][y][x],    fields[5][y][x],    fields[6][y][x],    fields[7][y][x]};
}

VECTORISED static void settle_block(Block *block) {
    for (int32_t y = 0; y < block->rows; y++) {
        INDEPENDENT for (int32_t x = 0; x < BLOCK_SIDE; x++) {
            Sample at = settle(sample_at(block, y, x));
            block->fields[FIELD_ELEVATION][y][x] = at.elevation;
            block->fields[FIELD_CRAG][y][x] = at.crag;
            block->river[y][x] = DISTANT;
            block->trail[y][x] = DISTANT;
        }
    }
}

void terrain_columns(const Terrain *terrain, const Block *block, Axes *columns) {
    for (int32_t i = 0; i < NOISE_OCTAVES; i++) {
        noise_columns(&terrain->noise, i, block->corner.x, block->step, &columns->octaves[i]);
    }
}

void terrain_rows(const Terrain *terrain, const Block *block, Axes *rows) {
    for (int32_t i = 0; i < NOISE_OCTAVES; i++) {
        bool shared = block->step == 1 && OCTAVES[i].field < FIELD_FIRST_QUICK;
        noise_rows(&terrain->noise, i, block->corner.y - (block->corner.y & shared),
                   block->step + shared, &rows->octaves[i]);
    }
}

static void level_plane(Plane plane, Lane level) {
    for (int32_t y = 0; y < BLOCK_SIDE; y++) {
        for (int32_t x = 0; x < BLOCK_SIDE; x++) {
            plane[y][x] = level;
        }
    }
}

void terrain_fill(const Terrain *terrain, const Axes *columns, const Axes *rows, Block *block) {
    for (int32_t i = 0; i < NOISE_OCTAVES; i++) {
        Field field = OCTAVES[i].field;
        bool first = i == 0 || OCTAVES[i - 1].field != field;
        int32_t count =
            field < FIELD_FIRST_QUICK ? block_slow_row(block, block->rows - 1) + 1 : block->rows;
        if (OCTAVES[i].spacing >= MIN(block->step, SPECKLE_MAX) * 2) {
            noise_block(&columns->octaves[i], &rows->octaves[i], count, terrain->noise.amplitude[i],
                        first ? &terrain->bias[field] : NULL, block->fields[field]);
        } else if (first) {
            level_plane(block->fields[field], terrain->bias[field]);
        }
    }
    settle_block(block);
}

/* Rivers cut valleys and trails cut gorges, through any rock but a wall. */
VECTORISED static void find_rock(Block *block) {
    for (int32_t y = 0; y < block->rows; y++) {
        INDEPENDENT for (int32_t x = 0; x < BLOCK_SIDE; x++) {
            Sample at = sample_at(block, y, x);
            Lane wall = lane_above(at.crag, CRAG_WALL - 1);
            Lane way = lane_max(lane_min(block->river[y][x], block->trail[y][x]),
                                lane_choose(wall, DISTANT, -DISTANT));
            Lane firm = lane_min(at.crag - 2 * (DISTANT - way), at.elevation - 20);
            block->rock[y][x] = lane_min(firm, way - TRAIL_VERGE - 1 - lane_max(at.detail >> 5, 0));
        }
    }
}

/* Rows that share their slow fields share the climate of the first. */
VECTORISED static void find_climate(Block *block) {
    for (int32_t y = 0; y < block->rows; y++) {
        int32_t slow = block_slow_row(block, y);
        if (y > 0 && slow == block_slow_row(block, y - 1)) {
            memcpy(block->biome[y], block->biome[y - 1], sizeof block->biome[y]);
            continue;
        }
        INDEPENDENT for (int32_t x = 0; x < BLOCK_SIDE; x++) {
            Climate climate = climate_of(sample_at(block, y, x));
            block->biome[y][x] = climate.biome;
            block->drought[slow][x] = climate.drought;
            block->vigour[slow][x] = climate.vigour;
        }
    }
}

/* A cliff needs three rows to be drawn in, so thinner rock crumbles; but not when seen `afar`. */
LANEWISE Lane thick_rock(const Block *block, int32_t y, int32_t x, Lane afar) {
    const Lane(*rock)[BLOCK_SIDE] = block->rock;
    Lane above = lane(rock[y - 1][x] | (rock[y - 2][x] & rock[y + 1][x]));
    return lane(rock[y][x] | (above & (rock[y + 1][x] | rock[y + 2][x]) & ~afar));
}

/* Nearly how far, in FINE, from a pond in a hollow of the grove field. Marshes are full of them,
 * rock has none, and trails keep their feet dry. */
LANEWISE Lane pond_distance(Sample at, Lane biome, Lane trail) {
    Lane marsh = lane_below(biome ^ BIOME_MARSH, 1);
    Lane pond = lane(lane(at.grove - GROVE_POND + (marsh & (at.detail - 1900))) >> 2);
    return lane_max(lane_max(pond, 4 * FINE - 2 * trail), at.crag - SCREE);
}

LANEWISE void classify_tile(Block *block, int32_t y, int32_t x, Lane afar) {
    Sample at = sample_at(block, y, x);
    Lane biome = block->biome[y][x];
    Lane drought = block->drought[block_slow_row(block, y)][x];
    Lane trail = block->trail[y][x];
    Lane rough = lane(at.detail >> 3);
    Lane wobble = lane_clamp(at.detail >> 6, -FINE / 3, FINE / 3);
    Lane river = lane(block->river[y][x] + wobble);
    Lane fresh = lane_min(river, pond_distance(at, biome, trail));
    Lane woods = lane(at.grove + block->vigour[block_slow_row(block, y)][x] + rough);
    Lane past_verge = lane(trail - 3 * FINE / 2);
    Lane rock = thick_rock(block, y, x, afar);
    Lane claims[HABITAT_COUNT] = {
        [HABITAT_LUSH] = lane((at.detail - 1200) | past_verge),
        [HABITAT_FLOWERBED] = lane(-2500 - at.detail),
        [HABITAT_FRINGE] = lane((woods + 750) | past_verge),
        [HABITAT_WOODS] = lane(woods | past_verge),
        [HABITAT_BARE] = lane((drought + 70) | (-drought & (at.crag + 900))),
        [HABITAT_BANK] = lane(15 * FINE / 8 - fresh),
        [HABITAT_BEACH] = lane(LEVEL_BEACH - at.elevation),
        [HABITAT_SCREE] = lane(at.crag - SCREE),
        [HABITAT_PATH] = lane(lane_max(wobble, 0) - trail),
        [HABITAT_POND] = lane(~fresh),
        [HABITAT_MIDSTREAM] = lane(-FINE - river),
        [HABITAT_SHOAL] = lane(~at.elevation),
        [HABITAT_DEEP] = lane((LEVEL_DEEP - at.elevation) & (-13 * FINE / 4 - fresh)),
        [HABITAT_CROSSING] = lane(~(trail & (at.elevation | fresh))),
        [HABITAT_ROCK] = rock,
        [HABITAT_PEAK] = lane(rock | (at.crag - PEAK) | (CRAG_WALL - 1 - at.crag) |
                              (lane_min(trail, river) - DISTANT + FINE / 2)),
    };
    Lane row = lane(biome * HABITAT_COUNT + last_claim(claims, HABITAT_COUNT));
    block->habitat[y][x] = lane(row * HABITAT_ROW + (HABITAT_THICKET & lane_above(woods, THICKET)));
}

VECTORISED static void classify_block(Block *block) {
    Lane afar = lane(-(block->step > 1));
    int32_t end = block->rows - BLOCK_APRON;
    for (int32_t y = BLOCK_APRON; y < end; y++) {
        INDEPENDENT for (int32_t x = 0; x < BLOCK_SIDE; x++) {
            classify_tile(block, y, x, afar);
        }
    }
}

void terrain_classify(Block *block) {
    find_rock(block);
    find_climate(block);
    classify_block(block);
}

VECTORISED static void fill_heights(Block *block) {
    for (int32_t y = 0; y < block->rows; y++) {
        INDEPENDENT for (int32_t x = 0; x < BLOCK_SIDE; x++) {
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
