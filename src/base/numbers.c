#include "base/numbers.h"

uint32_t square_root(uint64_t value) {
    if (value == 0) {
        return 0;
    }
    uint64_t root = 0;
    for (uint64_t bit = 1ULL << ((63 - __builtin_clzll(value)) / 2); bit != 0; bit >>= 1) {
        uint64_t trial = root | bit;
        root = trial * trial <= value ? trial : root;
    }
    return (uint32_t)root;
}
