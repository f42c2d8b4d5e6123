/* Sets of up to 64 things, as the solvers hold them. */
#pragma once

#include <stdint.h>

static inline uint64_t bit_at(int32_t index) {
    return UINT64_C(1) << index;
}

/* The set must not be empty. */
static inline int32_t bits_first(uint64_t bits) {
    return __builtin_ctzll(bits);
}

static inline uint64_t bits_without_first(uint64_t bits) {
    return bits & (bits - 1);
}

static inline int32_t bits_count(uint64_t bits) {
    return __builtin_popcountll(bits);
}
