/* Building from the recipe in hand, taking things up again, and what the first of them do: signs
 * carry words, and a fire is a place to rest. */
#pragma once

#include "sim/feature.h"

extern const Feature BUILDING_FEATURE;

/* On the player's level. Borrowed until the next step; NULL if nothing is written there. */
const char *building_sign_text(const Sim *sim, TilePoint tile);
