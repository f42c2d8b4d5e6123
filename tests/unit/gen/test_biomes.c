/* The quick search for biomes, against making the tiles and looking. WANDERSEED_SEEDS sets how many
 * tracts are forecast. */
#include <stdlib.h>

#include "base/random.h"
#include "gen/forecast.h"
#include "support/sketch.h"
#include "support/test.h"

enum { QUICK_SEEDS = 16 };

static BiomeSet biomes_drawn_in(const Sketch *sketch, TileArea area) {
    BiomeSet drawn = 0;
    for (int64_t y = area.y; y < area.y + area.height; y++) {
        const uint8_t *row = sketch->planes.biome + (y - sketch->area.y) * sketch->area.width;
        for (int64_t x = area.x; x < area.x + area.width; x++) {
            drawn |= 1U << row[x - sketch->area.x];
        }
    }
    return drawn;
}

static void assert_search_agrees(const Generator *generator, const Sketch *sketch, TileArea area) {
    BiomeSet drawn = biomes_drawn_in(sketch, area);
    assert_true(gen_has_biomes(generator, area, drawn));
    for (BiomeId biome = 0; biome < BIOME_CAVE; biome++) {
        assert_int_equal(gen_has_biomes(generator, area, 1U << biome), drawn >> biome & 1);
    }
}

/* Small areas on the borders of biomes, where one wrong tile shows, and near the opening, where the
 * land is bent most. */
TEST(a_search_for_biomes_agrees_with_the_tiles) {
    Random random = random_seeded(5, 5);
    for (uint64_t seed = 0; seed < 6; seed++) {
        Generator *generator = gen_create(seed);
        /* Each is more than a sheet one way. */
        Sketch whole = sketch_make(generator, seed % 2 == 0 ? (TileArea){-550, -251, 1100, 500}
                                                            : (TileArea){-250, -500, 500, 1000});
        assert_search_agrees(generator, &whole, whole.area);
        for (int32_t trial = 0; trial < 150;) {
            TileArea area = whole.area;
            area.width = random_between(&random, 1, trial % 10 == 0 ? 140 : 3);
            area.height = random_between(&random, 1, trial % 15 == 0 ? 130 : 3);
            area.x += random_between(&random, 0, whole.area.width - area.width - 1);
            area.y += random_between(&random, 0, whole.area.height - area.height - 1);
            BiomeSet around = biomes_drawn_in(
                &whole, (TileArea){area.x, area.y, area.width + 1, area.height + 1});
            if ((around & (around - 1)) != 0) {
                assert_search_agrees(generator, &whole, area);
                trial++;
            }
        }
        sketch_free(&whole);
        gen_destroy(generator);
    }
}

/* Of any size and on any row: round the island, whose moat sinks the land, or anywhere. */
static TileArea random_tract(Random *random, const Generator *generator, bool at_island) {
    TileArea tract = {.width = random_between(random, 1, TRACT_WIDTH),
                      .height = random_between(random, 1, TRACT_HEIGHT)};
    TilePoint inside = generator->opening.island;
    if (!at_island) {
        inside = (TilePoint){(int32_t)random_next(random), (int32_t)random_next(random)};
    }
    tract.x = inside.x - random_between(random, 0, tract.width);
    tract.y = inside.y - random_between(random, 0, tract.height);
    return tract;
}

/* Returns the biomes that it ruled out of some block. */
static BiomeSet assert_forecast_holds(const Generator *generator, TileArea tract) {
    static _Alignas(64) Block block;
    static Forecast forecast;
    forecast_make(&forecast, generator, tract, &block);
    Sketch sketch = sketch_make(generator, tract);
    BiomeSet ruled_out = 0;
    for (int32_t top = 0; top < tract.height; top += BLOCK_ROWS) {
        for (int32_t left = 0; left < tract.width; left += BLOCK_SIDE) {
            TileArea area = {tract.x + left, tract.y + top, MIN(tract.width - left, BLOCK_SIDE),
                             MIN(tract.height - top, BLOCK_ROWS)};
            BiomeSet possible = forecast.possible[top / BLOCK_ROWS][left / BLOCK_SIDE];
            assert_int_equal(biomes_drawn_in(&sketch, area) & ~possible, 0);
            ruled_out |= ~possible;
        }
    }
    sketch_free(&sketch);
    return ruled_out;
}

TEST(a_forecast_leaves_out_only_biomes_that_are_not_there) {
    const char *asked = getenv("WANDERSEED_SEEDS");
    uint64_t seeds = asked ? strtoull(asked, NULL, 10) : QUICK_SEEDS;
    Random random = random_seeded(6, 6);
    BiomeSet ruled_out = 0;
    for (uint64_t seed = 0; seed < seeds; seed++) {
        Generator *generator = gen_create(seed);
        ruled_out |= assert_forecast_holds(generator, random_tract(&random, generator, seed % 2));
        gen_destroy(generator);
    }
    for (BiomeId biome = BIOME_PINE; biome < BIOME_CAVE; biome++) {
        assert_true(ruled_out >> biome & 1);
    }
}

/* An island is mostly at sea already. In these worlds its moat is cut through high land. */
TEST(a_forecast_allows_for_the_moat) {
    static const uint64_t SEEDS[] = {355, 477, 1178};
    for (size_t i = 0; i < COUNT_OF(SEEDS); i++) {
        Generator *generator = gen_create(SEEDS[i]);
        TilePoint island = generator->opening.island;
        assert_forecast_holds(generator, (TileArea){island.x - 100, island.y - 100, 200, 200});
        gen_destroy(generator);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_search_for_biomes_agrees_with_the_tiles),
        cmocka_unit_test(a_forecast_leaves_out_only_biomes_that_are_not_there),
        cmocka_unit_test(a_forecast_allows_for_the_moat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
