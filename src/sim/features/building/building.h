/* Building from the recipe in hand, taking things up again, and what the first of them do: signs
 * carry words, and a fire is a place to rest. */
#pragma once

#include "sim/feature.h"

extern const Feature BUILDING_FEATURE;

/* On the player's level. Borrowed until the next step; NULL if nothing is written there. */
const char *building_sign_text(const Sim *sim, TilePoint tile);

/* The rest is shared with the story's building. */

/* Why that object cannot be built at `at`, were the tile there `tile`; SAY_NOTHING if it can. */
SentenceId building_hindrance(const Sim *sim, ObjectId object, TilePoint at, Tile tile);
/* RECIPE_NONE unless the player built the object that is there. */
RecipeId building_built_at(const Sim *sim, TilePoint tile);
/* Whether the use key takes it up with what is now in hand, and no hammer. */
bool building_comes_up_by_hand(const Sim *sim, RecipeId built);
/* Neither pays or refunds. */
void building_raise(Sim *sim, TilePoint tile, ObjectId object);
void building_remove(Sim *sim, TilePoint tile);
