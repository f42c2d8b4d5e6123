/* What `find` costs for each biome at several radii, against a shipwreck at the same radius. The
 * two take turns on one thread, and each figure is the best processor time of several tries.
 *
 *     bench_find [SEEDS [FIRST_SEED]]
 */
#include <stdio.h>
#include <stdlib.h>

#include "content/biomes.h"
#include "support/timing.h"
#include "verify/find.h"

enum { TRIES = 3, LANDMARK_ROW = BIOME_CAVE, ROWS };

static const int32_t RADII[] = {0, 1, 3, 4, 6, 8, 10, 14, 20, 40, FIND_RADIUS_MAX};

static int64_t time_row(int32_t row, int32_t radius, uint64_t first, uint64_t seeds) {
    FindQuery query = {.radius = radius};
    *(row == LANDMARK_ROW ? &query.landmarks[LANDMARK_SHIPWRECK] : &query.biomes[row]) = true;
    int64_t start = thread_time();
    for (uint64_t i = 0; i < seeds; i++) {
        find_matches(&query, first + i);
    }
    return thread_time() - start;
}

static void print_radius(int32_t radius, uint64_t first, uint64_t seeds) {
    int64_t best[ROWS];
    for (int32_t i = 0; i < TRIES * ROWS; i++) {
        int64_t time = time_row(i % ROWS, radius, first, seeds);
        best[i % ROWS] = i < ROWS ? time : MIN(best[i % ROWS], time);
    }
    printf("%6d %6.1f", radius, (double)best[LANDMARK_ROW] / (double)seeds / 1e3);
    for (BiomeId biome = 0; biome < BIOME_CAVE; biome++) {
        printf(" %6.2f", (double)best[biome] / (double)best[LANDMARK_ROW]);
    }
    printf("\n");
}

int main(int count, char **arguments) {
    uint64_t seeds = count > 1 ? MAX(strtoull(arguments[1], NULL, 10), 1) : 2000;
    uint64_t first = count > 2 ? strtoull(arguments[2], NULL, 10) : 1;
    printf(
        "A shipwreck in microseconds a seed, then each biome against that (target: at most 2)\n");
    printf("radius  wreck");
    for (BiomeId biome = 0; biome < BIOME_CAVE; biome++) {
        printf(" %6.6s", BIOMES[biome].key);
    }
    printf("\n");
    for (size_t i = 0; i < COUNT_OF(RADII); i++) {
        print_radius(RADII[i], first, seeds);
    }
    return EXIT_SUCCESS;
}
