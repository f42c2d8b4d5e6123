#include "base/random.h"
#include "support/test.h"

#include "base/numbers.h"

#define GODOT_STREAM UINT64_C(1442695040888963407)

TEST(pcg32_gives_the_reference_draws) {
    static const uint32_t DRAWS[] = {0xa15c02b7, 0x7b47f409, 0xba1d3330,
                                     0x83d2f293, 0xbfa4784b, 0xcbed606e};
    Random random = random_seeded(42, 54);
    for (size_t i = 0; i < COUNT_OF(DRAWS); i++) {
        assert_int_equal(random_next(&random), DRAWS[i]);
    }
}

TEST(ranges_give_the_known_values) {
    static const uint32_t RAW[] = {776063980, 2135166097, 644035565};
    static const int32_t DICE[] = {3, 4, 4};
    static const uint32_t REJECTING[] = {160503795, 1639214371, 512988324, 1541909821};
    Random raw = random_seeded(214, GODOT_STREAM);
    Random dice = raw;
    Random rejecting = raw;
    for (size_t i = 0; i < COUNT_OF(RAW); i++) {
        assert_int_equal(random_next(&raw), RAW[i]);
        assert_int_equal(random_between(&dice, 3, 6), DICE[i]);
    }
    for (size_t i = 0; i < COUNT_OF(REJECTING); i++) {
        assert_int_equal(random_below(&rejecting, 2147483649U), REJECTING[i]);
    }
}

static uint64_t hash_fields(const uint64_t fields[3]) {
    return hash_point(hash_stream(fields[0], STREAM_TERRAIN), (int64_t)fields[1],
                      (int64_t)fields[2]);
}

TEST(every_bit_of_seed_and_place_flips_half_the_hash) {
    enum { TRIALS = 200 };
    for (uint32_t bit = 0; bit < 3 * 64; bit++) {
        int flipped = 0;
        for (uint64_t trial = 0; trial < TRIALS; trial++) {
            uint64_t fields[3] = {trial, trial / 3, trial % 7};
            uint64_t before = hash_fields(fields);
            fields[bit / 64] ^= UINT64_C(1) << bit % 64;
            flipped += __builtin_popcountll(before ^ hash_fields(fields));
        }
        assert_in_range(flipped, 30 * TRIALS, 34 * TRIALS);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pcg32_gives_the_reference_draws),
        cmocka_unit_test(ranges_give_the_known_values),
        cmocka_unit_test(every_bit_of_seed_and_place_flips_half_the_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
