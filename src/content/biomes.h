/* The biomes: their names, wildlife and weather. Saves hold these ids: add, never renumber. */
#pragma once

#include <stdint.h>

#include "content/animals.h"

typedef enum {
    BIOME_MEADOW = 0,
    BIOME_FOREST = 1,
    BIOME_PINE = 2,
    BIOME_DESERT = 3,
    BIOME_MARSH = 4,
    BIOME_HIGHLANDS = 5,
    BIOME_SNOWFIELD = 6,
    BIOME_COAST = 7,
    BIOME_ISLANDS = 8,
    BIOME_AUTUMN = 9,
    BIOME_BLOSSOM = 10,
    BIOME_SEA = 11,
    BIOME_CAVE = 12,
    BIOME_COUNT
} BiomeId;

typedef enum {
    WEATHER_CLEAR,
    WEATHER_RAIN,
    WEATHER_SNOW,
    WEATHER_MIST,
    WEATHER_DUST,
    WEATHER_LEAVES,
    WEATHER_PETALS,
    WEATHER_COUNT
} WeatherId;

enum { BIOME_ANIMALS = 4 };

typedef struct {
    const char *key;  /* one word, for the command line */
    const char *name; /* reads after "the" */
    WeatherId fair, foul;
    AnimalId animals[BIOME_ANIMALS];
} BiomeInfo;

extern const BiomeInfo BIOMES[BIOME_COUNT];
