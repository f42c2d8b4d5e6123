/* The seed finder: which seeds in a range have certain landmarks and biomes near their start. The
 * work is shared among threads, but the callbacks come on the caller's own, in seed order. */
#pragma once

#include "gen/gen.h"

enum { FIND_RADIUS_MAX = 100 };

/* A seed matches when everything marked lies within `radius` rooms of room 0,0. */
typedef struct {
    int32_t radius; /* 0 to FIND_RADIUS_MAX */
    bool landmarks[LANDMARK_COUNT];
    bool biomes[BIOME_COUNT];
} FindQuery;

/* Either callback returns false to stop the search. */
typedef struct {
    bool (*found)(void *context, uint64_t seed);
    bool (*progress)(void *context, uint64_t searched); /* many times a second; may be NULL */
    void *context;
} FindListener;

bool find_matches(const FindQuery *query, uint64_t seed);

/* From `first` up to and including `last`, wrapping past 2^64-1. */
void find_seeds(const FindQuery *query, uint64_t first, uint64_t last, int32_t threads,
                FindListener listener);
