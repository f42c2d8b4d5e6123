#include "support/sketch.h"
#include "support/test.h"
#include "verify/find.h"

enum { FOUND_MAX = 3000 };

typedef struct {
    uint64_t seeds[FOUND_MAX];
    size_t count, limit;
    uint64_t searched;
    bool interrupt;
} Results;

static bool note_seed(void *context, uint64_t seed) {
    Results *results = context;
    results->seeds[results->count++] = seed;
    return results->count < results->limit;
}

static bool note_progress(void *context, uint64_t searched) {
    Results *results = context;
    assert_true(searched > results->searched);
    results->searched = searched;
    return !results->interrupt;
}

static void search(const FindQuery *query, uint64_t first, uint64_t last, int32_t threads,
                   Results *results) {
    find_seeds(query, first, last, threads, (FindListener){note_seed, note_progress, results});
}

static const FindQuery HUT_AND_WELL = {
    .radius = 3, .landmarks = {[LANDMARK_HUT] = true, [LANDMARK_WELL] = true}};

TEST(any_number_of_threads_finds_the_same_seeds_in_order) {
    enum { LAST = 1100 };
    Results expected = {0};
    for (uint64_t seed = 1; seed <= LAST; seed++) {
        expected.seeds[expected.count] = seed;
        expected.count += find_matches(&HUT_AND_WELL, seed);
    }
    assert_in_range(expected.count, LAST / 20, LAST / 2);
    for (int32_t threads = 1; threads <= 3; threads++) {
        Results results = {.limit = FOUND_MAX};
        search(&HUT_AND_WELL, 1, LAST, threads, &results);
        assert_int_equal(results.searched, LAST);
        assert_int_equal(results.count, expected.count);
        assert_memory_equal(results.seeds, expected.seeds, expected.count * sizeof(uint64_t));
    }
}

TEST(it_agrees_with_the_tiles) {
    int32_t matches = 0;
    for (uint64_t seed = 0; seed < 120; seed++) {
        FindQuery query = {.radius = (int32_t)(2 + seed % 5)};
        LandmarkKind kind = (LandmarkKind)(seed % LANDMARK_COUNT);
        BiomeId biome = (BiomeId)(seed % BIOME_CAVE);
        query.landmarks[kind] = query.biomes[biome] = true;
        Generator *generator = gen_create(seed);
        Sketch sketch = sketch_make(generator, rooms_area((RoomPoint){0, 0}, query.radius));
        bool has_kind = false;
        bool has_biome = false;
        for (size_t i = 0; i < sketch_size(&sketch); i++) {
            has_kind = has_kind || sketch.planes.object[i] == LANDMARKS[kind].heart;
            has_biome = has_biome || sketch.planes.biome[i] == biome;
        }
        assert_int_equal(find_matches(&query, seed), has_kind && has_biome);
        matches += has_kind && has_biome;
        sketch_free(&sketch);
        gen_destroy(generator);
    }
    assert_in_range(matches, 15, 100);
}

TEST(a_range_may_wrap_and_includes_both_ends) {
    Results results = {.limit = FOUND_MAX};
    search(&(FindQuery){.landmarks[LANDMARK_CAMP] = true}, UINT64_MAX - 1, 1, 3, &results);
    static const uint64_t SEEDS[] = {UINT64_MAX - 1, UINT64_MAX, 0, 1};
    assert_int_equal(results.count, COUNT_OF(SEEDS));
    assert_memory_equal(results.seeds, SEEDS, sizeof SEEDS);
}

TEST(either_callback_ends_a_search_of_every_seed) {
    Results enough = {.limit = 2};
    search(&HUT_AND_WELL, 0, UINT64_MAX, 2, &enough);
    assert_int_equal(enough.count, 2);
    Results interrupted = {.limit = FOUND_MAX, .interrupt = true};
    search(&HUT_AND_WELL, 0, UINT64_MAX, 2, &interrupted);
    assert_in_range(interrupted.searched, 1, 5000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_number_of_threads_finds_the_same_seeds_in_order),
        cmocka_unit_test(it_agrees_with_the_tiles),
        cmocka_unit_test(a_range_may_wrap_and_includes_both_ends),
        cmocka_unit_test(either_callback_ends_a_search_of_every_seed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
