/* The sounds of a place rather than of a deed: which loops and theme suit the biomes, water, fire,
 * hour and weather around the player, and which unseen creatures call there. */
#pragma once

#include "audio/audio.h"
#include "sim/core/sky.h"

/* How far the player hears, in tiles. */
enum { EARSHOT = 10 };

/* `around` is the square of tiles within EARSHOT of the player, row by row. */
typedef struct {
    Tile around[2 * EARSHOT + 1][2 * EARSHOT + 1];
    Sky sky;
    bool lit; /* it is the country of a lit beacon */
} Surroundings;

Backdrop backdrop_of(const Surroundings *surroundings);

/* What calls from the distance in this half second: most often SOUND_NONE. */
Cue backdrop_call(const Surroundings *surroundings, Random *random);
