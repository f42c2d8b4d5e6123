/* Where and when something is to be met with: a fish, a flower, a snail. A plain value; zero is
 * anywhere and always. */
#pragma once

#include "content/biomes.h"

typedef enum { HOURS_ANY, HOURS_DAY, HOURS_TWILIGHT, HOURS_NIGHT, HOURS_COUNT } Hours;

/* Foul weather is rain only in some biomes: see their table. */
typedef enum { SKIES_ANY, SKIES_FAIR, SKIES_RAIN, SKIES_COUNT } Skies;

typedef struct {
    uint16_t biomes; /* IN_BIOME bits, or 0 for all */
    Hours hours;
    Skies skies;
} Haunt;

#define IN_BIOME(name) (1U << BIOME_##name)
