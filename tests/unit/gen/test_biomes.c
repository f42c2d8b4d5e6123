/* The quick search for biomes, against making the tiles and looking. */
#include "base/random.h"
#include "support/sketch.h"
#include "support/test.h"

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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_search_for_biomes_agrees_with_the_tiles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
