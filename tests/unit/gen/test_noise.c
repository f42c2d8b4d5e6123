#include <string.h>

#include "base/random.h"
#include "gen/noise.h"
#include "support/test.h"

enum { SPREAD = 1700 };

static Noise tuned(uint64_t key) {
    Noise noise;
    for (int32_t i = 0; i < NOISE_OCTAVES; i++) {
        noise_tune(&noise, i, (Octave){3 + i * i * 3, SPREAD, i % 2 == 1}, key);
    }
    return noise;
}

static void fill(const Noise *noise, int32_t octave, TilePoint corner, int64_t step, Plane plane) {
    Axis columns;
    Axis rows;
    noise_columns(noise, octave, corner.x, step, &columns);
    noise_rows(noise, octave, corner.y, step, &rows);
    memset(plane, 0, sizeof(Plane));
    noise_block(noise, octave, &columns, &rows, BLOCK_SIDE, octave % 4 == 0 ? &(Lane){0} : NULL,
                plane);
}

TEST(blocks_agree_with_points_anywhere_at_any_step) {
    Random random = random_seeded(1, 1);
    for (int32_t trial = 0; trial < 400; trial++) {
        Noise noise = tuned((uint64_t)trial);
        int32_t octave = trial % NOISE_OCTAVES;
        int64_t far = INT64_C(1) << (trial % 50);
        TilePoint corner = {far - 30, -far - 30};
        int64_t step = trial % 3 == 0 ? 1 + (INT64_C(1) << random_below(&random, 40)) : 1;
        Plane plane;
        fill(&noise, octave, corner, step, plane);
        for (int32_t y = 0; y < BLOCK_SIDE; y++) {
            int32_t x = random_between(&random, 0, BLOCK_SIDE - 1);
            Lane values[NOISE_OCTAVES];
            noise_point(&noise, tile_offset(corner, x * step, y * step), values);
            assert_int_equal(plane[y][x], values[octave]);
        }
    }
}

TEST(it_is_smooth_across_lattice_lines) {
    enum { SPACING = 30 };
    for (uint64_t key = 0; key < 50; key++) {
        Noise noise = tuned(key);
        Plane plane;
        fill(&noise, 3 + (int32_t)(key % 2), (TilePoint){-32, -32}, 1, plane);
        for (int32_t y = 1; y < BLOCK_SIDE; y++) {
            for (int32_t x = 1; x < BLOCK_SIDE; x++) {
                assert_true(ABS(plane[y][x] - plane[y][x - 1]) < 14 * SPREAD / SPACING);
                assert_true(ABS(plane[y][x] - plane[y - 1][x]) < 14 * SPREAD / SPACING);
            }
        }
    }
}

/* In whole numbers: `step` squared times the flat blend of the four samples round a tile. */
static int32_t blend_round(Plane plane, int32_t x, int32_t y, int32_t step) {
    int32_t right = x % step;
    int32_t down = y % step;
    const Lane *above = &plane[y - down][x - right];
    const Lane *below = &plane[y - down + step][x - right];
    return (above[0] * (step - right) + above[step] * right) * (step - down) +
           (below[0] * (step - right) + below[step] * right) * down;
}

TEST(it_stays_within_its_reach_and_its_bulge) {
    for (int32_t trial = 0; trial < 400; trial++) {
        Noise noise = tuned((uint64_t)trial);
        int32_t octave = trial % NOISE_OCTAVES;
        int32_t step = 2 + trial % 19;
        Plane plane;
        fill(&noise, octave, (TilePoint){0, 0}, 1, plane);
        int32_t reach = noise_reach(&noise, octave);
        int32_t bulge = noise_bulge(&noise, octave, step) * step * step;
        for (int32_t y = 0; y < BLOCK_SIDE - step; y++) {
            for (int32_t x = 0; x < BLOCK_SIDE - step; x++) {
                int32_t off = plane[y][x] * step * step - blend_round(plane, x, y, step);
                assert_true(ABS(plane[y][x]) <= reach && ABS(off) <= bulge);
            }
        }
    }
}

static void check_spread(int32_t octave) {
    Noise noise = tuned(7);
    Plane plane;
    fill(&noise, octave, (TilePoint){0, 0}, 101, plane);
    int64_t sum = 0;
    int64_t squares = 0;
    for (int32_t i = 0; i < BLOCK_SIDE * BLOCK_SIDE; i++) {
        int64_t value = plane[i / BLOCK_SIDE][i % BLOCK_SIDE];
        assert_true(ABS(value) <= SPREAD * 36 / 10);
        sum += value;
        squares += value * value;
    }
    assert_true(ABS(sum) / BLOCK_SIDE / BLOCK_SIDE < SPREAD / 20);
    assert_in_range(square_root((uint64_t)squares) / BLOCK_SIDE, SPREAD * 85 / 100,
                    SPREAD * 115 / 100);
}

TEST(it_is_centred_and_spread_as_asked) {
    check_spread(2);
    check_spread(3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blocks_agree_with_points_anywhere_at_any_step),
        cmocka_unit_test(it_is_smooth_across_lattice_lines),
        cmocka_unit_test(it_stays_within_its_reach_and_its_bulge),
        cmocka_unit_test(it_is_centred_and_spread_as_asked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
