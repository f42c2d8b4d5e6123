#include "gen/forecast.h"

/* What climate.h asks of a tile. Each is a bound on one field, or on a convex function of two, so
 * if it holds anywhere between four samples then it nearly holds at one of them. */
enum {
    SIGN_FREEZING = 1 << 0,
    SIGN_COOL = 1 << 1,
    SIGN_MILD = 1 << 2,
    SIGN_HOT = 1 << 3,
    SIGN_DRY = 1 << 4,
    SIGN_SODDEN = 1 << 5,
    SIGN_OFFSHORE = 1 << 6,
    SIGN_TURNING = 1 << 7,
    SIGN_BLOSSOMING = 1 << 8,
    SIGN_HIGH = 1 << 9,
    SIGN_LOW = 1 << 10,
    SIGN_SUNKEN = 1 << 11,
};

/* Meadow and forest are common enough to be found without. */
static const Lane NEEDS[BIOME_CAVE] = {
    [BIOME_PINE] = SIGN_COOL,
    [BIOME_DESERT] = SIGN_HOT | SIGN_DRY,
    [BIOME_MARSH] = SIGN_MILD | SIGN_SODDEN,
    [BIOME_HIGHLANDS] = SIGN_HIGH,
    [BIOME_SNOWFIELD] = SIGN_FREEZING,
    [BIOME_COAST] = SIGN_MILD | SIGN_LOW,
    [BIOME_ISLANDS] = SIGN_MILD | SIGN_OFFSHORE,
    [BIOME_AUTUMN] = SIGN_MILD | SIGN_TURNING,
    [BIOME_BLOSSOM] = SIGN_MILD | SIGN_BLOSSOMING,
    [BIOME_SEA] = SIGN_SUNKEN,
};

enum {
    RAGGED_MAX = 400,      /* of the grove field over 32, whatever a pond or a copse does to it */
    DETAIL_HEIGHT = 170,   /* the most that the detail field adds to an elevation */
    RAISED_MAX = 1200,     /* the highest elevation of an island, or of land that a stroke raises */
    CONTINENT_MAX = 16383, /* beyond this the mean of two rows wraps, and anything may be there */
};

/* How far what the climate reads at a tile may be from what the samples round it say. */
typedef struct {
    Lane continent, warmth, moisture, variety, elevation;
} Slack;

/* A sample on an island hides how deep the sea round it is, so it must still seem sunken. */
static Slack slack_of(const Terrain *terrain, const Block *block) {
    int32_t continent = terrain_slack(terrain, block, FIELD_CONTINENT);
    int32_t relief = terrain_slack(terrain, block, FIELD_ELEVATION);
    return (Slack){lane(continent), lane(terrain_slack(terrain, block, FIELD_WARMTH) + RAGGED_MAX),
                   lane(terrain_slack(terrain, block, FIELD_MOISTURE) + RAGGED_MAX),
                   lane(terrain_slack(terrain, block, FIELD_VARIETY) + RAGGED_MAX),
                   lane(MAX(continent + relief + DETAIL_HEIGHT, RAISED_MAX - THRESHOLDS.open_sea))};
}

/* Raised land stays far below the chill, so only the samples can say that a tile is high. A marsh
 * lies above the open sea, which bounds what depth adds to its moisture. */
LANEWISE Lane signs_near(const Sample *at, const Slack *slack, const Thresholds *limit) {
    Lane highest = lane(at->elevation + slack->elevation + RAGGED_MAX);
    Lane lowest = lane(at->elevation - slack->elevation);
    Lane coldest = lane(at->warmth - slack->warmth - (lane_max(highest - limit->chilly, 0) >> 1));
    Lane warmest = lane(at->warmth + slack->warmth);
    Lane wettest = lane(at->moisture + slack->moisture - (lane(limit->open_sea - RAGGED_MAX) >> 2));
    return lane((SIGN_FREEZING & lane_below(coldest, limit->freezing)) |
                (SIGN_COOL & lane_below(coldest, limit->cool)) |
                (SIGN_MILD & lane_above(warmest, limit->cool)) |
                (SIGN_HOT & lane_above(warmest, limit->hot)) |
                (SIGN_DRY & lane_below(at->moisture - slack->moisture, limit->dry)) |
                (SIGN_SODDEN & lane_above(wettest, limit->sodden)) |
                (SIGN_OFFSHORE & lane_below(at->continent - slack->continent, limit->offshore)) |
                (SIGN_TURNING & lane_below(at->variety - slack->variety, limit->turning)) |
                (SIGN_BLOSSOMING & lane_above(at->variety + slack->variety, limit->blossoming)) |
                (SIGN_HIGH & lane_above(highest, limit->high)) |
                (SIGN_LOW & lane_below(lowest, limit->inland)) |
                (SIGN_SUNKEN & lane_below(lowest, limit->open_sea)) |
                lane_above(lane_abs(at->continent), CONTINENT_MAX - slack->continent));
}

/* Those of each column, down one row of blocks. */
TUNED(gather_signs, (const Block *block, int32_t first, const Slack *slack, Lane *restrict signs),
      (block, first, slack, signs)) {
    const Thresholds limit = THRESHOLDS;
    for (int32_t y = first; y <= first + FORECAST_SAMPLES; y++) {
        INDEPENDENT for (int32_t x = 0; x < BLOCK_SIDE; x++) {
            Sample at;
            block_sample(block, y, x, &at);
            signs[x] = lane(signs[x] | signs_near(&at, slack, &limit));
        }
    }
}

/* The moat is the only stroke that lowers the land. */
static Lane moat_signs(const Opening *opening, TilePoint corner) {
    TileArea near = {corner.x - SHAPING_REACH, corner.y - SHAPING_REACH,
                     BLOCK_SIDE + 2 * SHAPING_REACH, BLOCK_ROWS + 2 * SHAPING_REACH};
    return area_contains(near, opening->island) ? SIGN_LOW | SIGN_SUNKEN : 0;
}

static BiomeSet biomes_allowed(Lane signs, const Lane columns[FORECAST_SAMPLES + 1]) {
    for (int32_t x = 0; x <= FORECAST_SAMPLES; x++) {
        signs = lane(signs | columns[x]);
    }
    BiomeSet allowed = 0;
    for (BiomeId biome = 0; biome < BIOME_CAVE; biome++) {
        allowed |= (BiomeSet)((NEEDS[biome] & ~signs) == 0) << biome;
    }
    return allowed;
}

void forecast_make(Forecast *forecast, const Generator *generator, TileArea tract, Block *block) {
    const Terrain *terrain = &generator->terrain;
    int32_t rows = (tract.height + BLOCK_ROWS - 1) / BLOCK_ROWS;
    /* An odd row of tiles has the biomes of the even row above it. */
    block->corner = (TilePoint){tract.x, tract.y - (tract.y & 1)};
    block->step = BLOCK_SIDE / FORECAST_SAMPLES;
    block->row_step = BLOCK_ROWS / FORECAST_SAMPLES;
    block->rows = rows * FORECAST_SAMPLES + 1;
    terrain_columns(terrain, block, &forecast->columns);
    terrain_rows(terrain, block, &forecast->rows);
    terrain_fill(terrain, &forecast->columns, &forecast->rows, block);
    Slack slack = slack_of(terrain, block);
    for (int32_t row = 0; row < rows; row++) {
        Lane signs[BLOCK_SIDE] = {0};
        gather_signs(block, row * FORECAST_SAMPLES, &slack, signs);
        for (int32_t column = 0; column * BLOCK_SIDE < tract.width; column++) {
            TilePoint corner = tile_offset(block->corner, column * BLOCK_SIDE, row * BLOCK_ROWS);
            forecast->possible[row][column] = biomes_allowed(
                moat_signs(&generator->opening, corner), &signs[column * FORECAST_SAMPLES]);
        }
    }
}
