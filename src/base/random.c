#include "base/random.h"

Random random_seeded(uint64_t seed, uint64_t sequence) {
    Random random = {0, sequence << 1 | 1};
    random_next(&random);
    random.state += seed;
    random_next(&random);
    return random;
}

Random random_at(uint64_t seed, Stream stream, int64_t x, int64_t y) {
    return random_seeded(hash_point(hash_stream(seed, stream), x, y), (uint64_t)stream);
}

uint32_t random_next(Random *random) {
    uint64_t state = random->state;
    random->state = state * 6364136223846793005U + random->increment;
    uint32_t bits = (uint32_t)((state ^ (state >> 18)) >> 27);
    uint32_t turn = (uint32_t)(state >> 59);
    return bits >> turn | bits << ((32 - turn) & 31);
}

uint32_t random_below(Random *random, uint32_t count) {
    uint32_t biased = (0U - count) % count;
    uint32_t draw = random_next(random);
    while (draw < biased) {
        draw = random_next(random);
    }
    return draw % count;
}

int32_t random_between(Random *random, int32_t low, int32_t high) {
    return low + (int32_t)random_below(random, (uint32_t)(high - low) + 1);
}
