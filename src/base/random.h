/* All randomness: a hash of (seed, stream, x, y) for what belongs to a place, and PCG32 for draws
 * in sequence. Each concern has its own stream, so one more draw in one changes nothing in another.
 * There is no global generator; a Random is a value that its user owns. */
#pragma once

#include <stdint.h>

/* Worlds depend on these numbers: add streams, never renumber them. */
typedef enum {
    STREAM_TERRAIN = 1,
    STREAM_RIVERS = 2,
    STREAM_LANDMARKS = 3,
    STREAM_CAVE_LAYOUT = 4,
    STREAM_DECORATION = 5,
    STREAM_LOOT = 6,
    STREAM_WILDLIFE = 7,
    STREAM_GAMEPLAY = 8,
    STREAM_TRAILS = 9,
    STREAM_NAMES = 10,
    STREAM_BEACONS = 11,
    STREAM_SKY = 12,
    STREAM_LORE = 13,
    STREAM_LOOKS = 14, /* variants of art; nothing in the simulation reads it */
    STREAM_VAULTS = 15,
    STREAM_PEOPLE = 16,
    STREAM_ERRANDS = 17,
    STREAM_GAMES = 18,
} Stream;

/* Folds one 64-bit field into a hash, with full avalanche (the SplitMix64 finaliser). */
static inline uint64_t hash_mix(uint64_t hash, uint64_t field) {
    uint64_t bits = (hash ^ field) + 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

static inline uint64_t hash_stream(uint64_t seed, Stream stream) {
    return hash_mix(hash_mix(0, seed), (uint64_t)stream);
}

/* `key` comes from hash_stream, perhaps with more mixed in. */
static inline uint64_t hash_point(uint64_t key, int64_t x, int64_t y) {
    return hash_mix(hash_mix(key, (uint64_t)x), (uint64_t)y);
}

typedef struct {
    uint64_t state, increment;
} Random;

/* PCG32's reference seeding. */
Random random_seeded(uint64_t seed, uint64_t sequence);
/* The draws of one stream at one point. */
Random random_at(uint64_t seed, Stream stream, int64_t x, int64_t y);
uint32_t random_next(Random *random);
/* Unbiased, from 0 to count - 1. */
uint32_t random_below(Random *random, uint32_t count);
/* Unbiased, both ends included. C leaves the order of arguments open: one draw a statement. */
int32_t random_between(Random *random, int32_t low, int32_t high);
