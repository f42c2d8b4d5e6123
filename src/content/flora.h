/* What each biome is made of: for each habitat, the letter of its ground and two strings of object
 * letters. A tile draws one of FLORA_CHANCES places in a string, and past its end there is nothing,
 * so a letter written twice is twice as common. Worlds depend on every letter. */
#pragma once

#include "content/tile.h"

/* Where several would do for a tile, it is the last of them. */
typedef enum {
    HABITAT_OPEN,
    HABITAT_LUSH,
    HABITAT_FLOWERBED,
    HABITAT_FRINGE, /* the edge of a wood */
    HABITAT_WOODS,
    HABITAT_BARE, /* where the desert begins */
    HABITAT_BANK,
    HABITAT_BEACH,
    HABITAT_SCREE,
    HABITAT_PATH,
    HABITAT_POND, /* fresh water, near its bank */
    HABITAT_MIDSTREAM,
    HABITAT_SHOAL, /* shallow sea */
    HABITAT_DEEP,
    HABITAT_CROSSING, /* water under a trail */
    HABITAT_ROCK,
    HABITAT_PEAK,
    HABITAT_COUNT
} Habitat;

enum { FLORA_CHANCES = 32 };

/* One tile in nine, or one in four in the thick of a wood, draws from `spaced`. These keep apart,
 * so only that string may hold what is solid, and no wood is a wall. The other tiles draw from
 * `strewn`. */
typedef struct {
    char ground;
    char spaced[FLORA_CHANCES + 1], strewn[FLORA_CHANCES + 1];
} Flora;

/* For an outdoor biome. The first letter of its woods is its typical tree. */
const Flora *flora_of(BiomeId biome, Habitat habitat);
