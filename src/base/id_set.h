/* A set of the ids of one table: which biomes have been seen, which recipes are known. A plain
 * value; zero is empty. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { ID_SET_WORDS = 4, ID_SET_SIZE = 64 * ID_SET_WORDS };

typedef struct {
    uint64_t words[ID_SET_WORDS];
} IdSet;

static inline bool id_set_has(const IdSet *set, uint32_t id) {
    return (set->words[id / 64] >> id % 64 & 1) != 0;
}

/* True if it is new. */
static inline bool id_set_add(IdSet *set, uint32_t id) {
    bool fresh = !id_set_has(set, id);
    set->words[id / 64] |= UINT64_C(1) << id % 64;
    return fresh;
}

static inline int32_t id_set_count(const IdSet *set) {
    int32_t count = 0;
    for (int word = 0; word < ID_SET_WORDS; word++) {
        count += __builtin_popcountll(set->words[word]);
    }
    return count;
}
