/* What the benchmarks compare with: stb_perlin computing 10 octaves a tile. */
#pragma once

#include <stdint.h>

#define STB_PERLIN_IMPLEMENTATION
#include <stb/stb_perlin.h>

enum { BASELINE_OCTAVES = 10 };

/* Fills a square of tiles, and returns how many. */
static inline double baseline(uint64_t seed, int64_t side) {
    volatile float sink = 0;
    for (int64_t y = 0; y < side; y++) {
        float sum = 0;
        for (int64_t x = 0; x < side; x++) {
            sum += stb_perlin_fbm_noise3((float)(x + (int64_t)(seed % 1000)) / 200, (float)y / 200,
                                         0, 2, 0.5F, BASELINE_OCTAVES);
        }
        sink = sink + sum;
    }
    return (double)(side * side);
}
