#include "gen/habitats.h"

#include <string.h>

#include "content/flora.h"
#include "gen/climate.h"

/* Rivers cut valleys and trails cut gorges, through any rock but a wall. */
TUNED(find_rock, (Block * block), (block)) {
    for (int32_t y = 0; y < block->rows; y++) {
        INDEPENDENT for (int32_t x = 0; x < BLOCK_SIDE; x++) {
            Sample at;
            block_sample(block, y, x, &at);
            Lane way = lane_min(block->river[y][x], block->trail[y][x]);
            Lane firm = lane(at.crag - 2 * (DISTANT - way));
            Lane aside = lane(way - TRAIL_VERGE - 1 - lane_max(at.detail >> 5, 0));
            block->rock[y][x] = lane(((firm | aside) & (at.crag - CRAG_WALL)) | at.elevation);
        }
    }
}

/* Rows that share their slow fields share the climate of the first. */
TUNED(find_climate, (Block * block, int32_t first, int32_t end), (block, first, end)) {
    const Thresholds limit = THRESHOLDS;
    for (int32_t y = first; y < end; y++) {
        int32_t slow = block_slow_row(block, y);
        if (y > first && slow == block_slow_row(block, y - 1)) {
            memcpy(block->biome[y], block->biome[y - 1], sizeof block->biome[y]);
            continue;
        }
        INDEPENDENT for (int32_t x = 0; x < BLOCK_SIDE; x++) {
            Sample at;
            Climate climate;
            block_sample(block, y, x, &at);
            climate_of(&at, &limit, &climate);
            block->biome[y][x] = climate.biome;
            block->drought[slow][x] = climate.drought;
            block->vigour[slow][x] = climate.vigour;
        }
    }
}

/* A claim. A cliff needs three rows to be drawn in, so thinner rock crumbles, unless `afar`. */
LANEWISE Lane thick_rock(const Block *block, int32_t y, int32_t x, Lane afar) {
    const Lane(*rock)[BLOCK_SIDE] = block->rock;
    Lane above = lane(rock[y - 1][x] | (rock[y - 2][x] & rock[y + 1][x]));
    return lane(rock[y][x] | (above & (rock[y + 1][x] | rock[y + 2][x]) & ~afar));
}

/* Nearly how far, in FINE, from a pond in a hollow of the grove field. Marshes are full of them,
 * rock has none, and trails keep their feet dry. */
LANEWISE Lane pond_distance(const Sample *at, Lane biome, Lane trail, const Thresholds *limit) {
    Lane marsh = lane_below(biome ^ BIOME_MARSH, 1);
    Lane pond = lane(lane(at->grove - limit->pond + (marsh & (at->detail - limit->pool))) >> 2);
    return lane_max(lane_max(pond, 2 * (limit->causeway - trail)), at->crag - limit->scree);
}

LANEWISE void classify_tile(Block *block, int32_t y, int32_t x, Lane afar,
                            const Thresholds *limit) {
    Sample at;
    block_sample(block, y, x, &at);
    Lane biome = block->biome[y][x];
    Lane drought = block->drought[block_slow_row(block, y)][x];
    Lane trail = block->trail[y][x];
    Lane wobble = lane_clamp(at.detail >> 6, -limit->wobble, limit->wobble);
    Lane river = lane(block->river[y][x] + wobble);
    Lane fresh = lane_min(river, pond_distance(&at, biome, trail, limit));
    Lane woods = lane(at.grove + block->vigour[block_slow_row(block, y)][x] + (at.detail >> 3));
    Lane past_verge = lane(trail - limit->verge);
    Lane rock = thick_rock(block, y, x, afar);
    Lane claims[HABITAT_COUNT] = {
        [HABITAT_LUSH] = lane((at.detail - limit->lush) | past_verge),
        [HABITAT_FLOWERBED] = lane(limit->flowerbed - at.detail),
        [HABITAT_FRINGE] = lane((woods - limit->fringe) | past_verge),
        [HABITAT_WOODS] = lane(woods | past_verge),
        [HABITAT_BARE] = lane((drought - limit->dusty) | (~drought & (at.crag - limit->barren))),
        [HABITAT_BANK] = lane(limit->bank - fresh),
        [HABITAT_BEACH] = lane(limit->beach - at.elevation),
        [HABITAT_SCREE] = lane(at.crag - limit->scree),
        [HABITAT_PATH] = lane(lane_max(wobble, TRAIL_SHOULDER) - trail),
        [HABITAT_POND] = lane(~fresh),
        [HABITAT_MIDSTREAM] = lane(limit->midstream - river),
        [HABITAT_SHOAL] = lane(~at.elevation),
        [HABITAT_DEEP] = lane((limit->deep - at.elevation) & (limit->lakebed - fresh)),
        [HABITAT_CROSSING] = lane(~(trail & (at.elevation | fresh))),
        [HABITAT_ROCK] = rock,
        [HABITAT_PEAK] = lane(rock | (at.crag - limit->peak) | ~(at.crag - limit->wall) |
                              (lane_min(trail, river) - limit->ledge)),
    };
    Lane row = lane(biome * HABITAT_COUNT + lane_last_claim(claims, HABITAT_COUNT));
    block->habitat[y][x] =
        lane(row * HABITAT_ROW + (HABITAT_THICKET & lane_above(woods, limit->thicket)));
}

TUNED(find_habitats, (Block * block), (block)) {
    const Thresholds limit = THRESHOLDS;
    Lane afar = lane(-(block->step > 1));
    for (int32_t y = BLOCK_APRON; y < block->rows - BLOCK_APRON; y++) {
        INDEPENDENT for (int32_t x = 0; x < BLOCK_SIDE; x++) {
            classify_tile(block, y, x, afar, &limit);
        }
    }
}

void habitats_classify(Block *block) {
    find_rock(block);
    find_climate(block, BLOCK_APRON - 1, block->rows - BLOCK_APRON);
    find_habitats(block);
}

/* Leaves 0 for each column that has the biome. */
TUNED(seek_biome, (const Block *block, Lane biome, Lane *restrict misses), (block, biome, misses)) {
    for (int32_t x = 0; x < BLOCK_SIDE; x++) {
        misses[x] = INT16_MAX;
    }
    for (int32_t y = 0; y < block->rows; y++) {
        for (int32_t x = 0; x < BLOCK_SIDE; x++) {
            misses[x] = lane_min(misses[x], block->biome[y][x] ^ biome);
        }
    }
}

BiomeSet habitats_find_biomes(Block *block, int32_t width, BiomeSet wanted) {
    find_climate(block, 0, block->rows);
    BiomeSet found = 0;
    for (BiomeId biome = 0; biome < BIOME_CAVE; biome++) {
        if (wanted >> biome & 1) {
            Lane misses[BLOCK_SIDE];
            seek_biome(block, (Lane)biome, misses);
            for (int32_t x = 0; x < width; x++) {
                found |= (BiomeSet)(misses[x] == 0) << biome;
            }
        }
    }
    return found;
}
