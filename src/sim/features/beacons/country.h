/* In the story, the land round a lit beacon is lit country. No tile of it changes: this only says
 * where it is, for the picture, the sound and the keeper's bell. */
#pragma once

#include "sim/sim.h"

enum {
    COUNTRY_TILES = 72, /* from the tower */
    COUNTRY_TOWERS_MAX = 16,
};

typedef struct {
    TilePoint list[COUNTRY_TOWERS_MAX];
    size_t count;
} LitTowers;

/* Those whose country may reach an area of the player's level, in no fixed order. */
LitTowers country_towers(const Sim *sim, TileArea area);
/* Whether the player is in it. */
bool country_is_lit(const Sim *sim);
