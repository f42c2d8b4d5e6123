#include "gen/terrain.h"

#include "base/random.h"
#include "gen/climate.h"

/* Those of one field are together. Spacings share no factor, or their lattices would show. */
static const struct {
    Field field;
    Octave octave;
} OCTAVES[NOISE_OCTAVES] = {
    {FIELD_CONTINENT, {601, 2100, false}}, {FIELD_CONTINENT, {223, 1650, false}},
    {FIELD_WARMTH, {419, 2100, false}},    {FIELD_WARMTH, {127, 800, true}},
    {FIELD_MOISTURE, {239, 2000, false}},  {FIELD_MOISTURE, {79, 750, true}},
    {FIELD_VARIETY, {181, 2200, false}},   {FIELD_ELEVATION, {83, 850, false}},
    {FIELD_ELEVATION, {31, 400, true}},    {FIELD_ELEVATION, {13, 190, true}},
    {FIELD_CRAG, {29, 1850, false}},       {FIELD_CRAG, {11, 1200, true}},
    {FIELD_GROVE, {19, 1800, false}},      {FIELD_GROVE, {9, 1150, true}},
    {FIELD_DETAIL, {7, 1650, false}},      {FIELD_DETAIL, {4, 850, true}},
};

/* The middle of each field, and how far a seed may move it. */
static const struct {
    int32_t middle, play;
} LEANINGS[FIELD_COUNT] = {
    [FIELD_CONTINENT] = {1900, 700}, [FIELD_WARMTH] = {300, 750}, [FIELD_MOISTURE] = {150, 550},
    [FIELD_VARIETY] = {0, 900},      [FIELD_CRAG] = {-3500, 350},
};

enum {
    SPECKLE_MAX = 12,    /* the step beyond which no more octaves are left out */
    LEVEL_CRAGGY = 3400, /* above this elevation rock grows commoner */
};

void terrain_init(Terrain *terrain, uint64_t seed) {
    uint64_t key = hash_stream(seed, STREAM_TERRAIN);
    for (int32_t i = 0; i < NOISE_OCTAVES; i++) {
        noise_tune(&terrain->noise, i, OCTAVES[i].octave, key);
    }
    Random random = random_seeded(key, STREAM_TERRAIN);
    for (int32_t field = 0; field < FIELD_COUNT; field++) {
        int32_t play = LEANINGS[field].play;
        terrain->bias[field] = lane(LEANINGS[field].middle + random_between(&random, -play, play));
    }
}

void terrain_slide(Terrain *terrain, TilePoint origin) {
    Noise *noise = &terrain->noise;
    for (int32_t i = 0; i < NOISE_OCTAVES; i++) {
        noise->phase_x[i] += noise->frequency[i] * (uint64_t)origin.x;
        noise->phase_y[i] += noise->frequency[i] * (uint64_t)origin.y;
    }
}

/* At sea the deepest hollows of the crag field rise as low islands, most of all a little way out.
 */
LANEWISE Lane elevation_of(Lane continent, Lane relief, Lane crag, Lane detail) {
    enum { HOLLOW = -6000, ARCHIPELAGO = -2300, ISLAND_TOP = 900 };
    Lane island =
        lane((lane(HOLLOW - crag) >> 2) + (relief >> 1) - (lane_abs(continent - ARCHIPELAGO) >> 3));
    return lane(lane_max(continent + relief, lane_min(island, ISLAND_TOP)) + (detail >> 6));
}

LANEWISE Lane crag_of(Lane crag, Lane elevation, Lane detail) {
    return lane(crag + lane_clamp(elevation - LEVEL_CRAGGY, 0, 2200) + (detail >> 4));
}

/* Turns the sums of the octaves into the fields proper. */
LANEWISE void settle(Sample *at) {
    at->elevation = elevation_of(at->continent, at->elevation, at->crag, at->detail);
    at->crag = crag_of(at->crag, at->elevation, at->detail);
}

Sample terrain_at(const Terrain *terrain, TilePoint tile) {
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
    Sample at = {sums[0], sums[1], sums[2], sums[3], sums[4], sums[5], sums[6], sums[7]};
    settle(&at);
    return at;
}

BiomeId terrain_biome(Sample sample) {
    Climate climate;
    climate_of(&sample, &THRESHOLDS, &climate);
    return (BiomeId)climate.biome;
}

/* The last slow row that a row of the block lies on or between. */
LANEWISE int32_t slow_row_after(const Block *block, int32_t y) {
    return block_slow_row(block, y + block_shares_rows(block));
}

/* Shores would be striped if two rows shared the continent, so the second takes the mean. */
TUNED(settle_block, (Block * block), (block)) {
    for (int32_t y = 0; y < block->rows; y++) {
        const Lane *after = block->fields[FIELD_CONTINENT][slow_row_after(block, y)];
        INDEPENDENT for (int32_t x = 0; x < BLOCK_SIDE; x++) {
            Sample at;
            block_sample(block, y, x, &at);
            at.continent = lane(lane(at.continent + after[x]) >> 1);
            settle(&at);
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
        bool shared = block_shares_rows(block) && OCTAVES[i].field < FIELD_FIRST_QUICK;
        noise_rows(&terrain->noise, i, block->corner.y - (block->corner.y & shared),
                   block->row_step + shared, &rows->octaves[i]);
    }
}

static void level_plane(Plane plane, Lane level) {
    for (int32_t y = 0; y < BLOCK_SIDE; y++) {
        for (int32_t x = 0; x < BLOCK_SIDE; x++) {
            plane[y][x] = level;
        }
    }
}

static bool is_seen(const Block *block, int32_t octave) {
    return OCTAVES[octave].octave.spacing >= MIN(block->step, SPECKLE_MAX) * 2;
}

int32_t terrain_slack(const Terrain *terrain, const Block *block, Field field) {
    int32_t slack = 0;
    for (int32_t i = 0; i < NOISE_OCTAVES; i++) {
        if (OCTAVES[i].field == field) {
            slack += is_seen(block, i) ? noise_bulge(&terrain->noise, i, (int32_t)block->step)
                                       : noise_reach(&terrain->noise, i);
        }
    }
    return slack;
}

void terrain_fill(const Terrain *terrain, const Axes *columns, const Axes *rows, Block *block) {
    for (int32_t i = 0; i < NOISE_OCTAVES; i++) {
        Field field = OCTAVES[i].field;
        bool first = i == 0 || OCTAVES[i - 1].field != field;
        int32_t count =
            field < FIELD_FIRST_QUICK ? slow_row_after(block, block->rows - 1) + 1 : block->rows;
        if (is_seen(block, i)) {
            noise_block(&terrain->noise, i, &columns->octaves[i], &rows->octaves[i], count,
                        first ? &terrain->bias[field] : NULL, block->fields[field]);
        } else if (first) {
            level_plane(block->fields[field], terrain->bias[field]);
        }
    }
    settle_block(block);
}

TUNED(fill_heights, (Block * block), (block)) {
    enum { SEA_HEIGHT = 80 };
    Lane scree = THRESHOLDS.scree;
    for (int32_t y = 0; y < block->rows; y++) {
        INDEPENDENT for (int32_t x = 0; x < BLOCK_SIDE; x++) {
            Sample at;
            block_sample(block, y, x, &at);
            Lane crags = lane(lane_clamp(at.crag - scree, 0, 4000) >> 2);
            block->fields[FIELD_ELEVATION][y][x] =
                lane_clamp(SEA_HEIGHT + (lane(at.elevation + crags) >> 6), 0, UINT8_MAX);
        }
    }
}

void terrain_heights(Block *block) {
    fill_heights(block);
}
