/* What an item is good for, read from the tables. Each answer is a sentence, or is empty. */
#pragma once

#include "screens/common/wording.h"

bool uses_in_recipe(ItemId item, RecipeId recipe);
/* One thing that it builds, a known one if possible, and how many more. Empty in wander. */
Phrase uses_built(const Sim *sim, ItemId item);
/* Who has asked for it; else an animal yet to be won, or a trade that buys it. Empty in wander. */
Phrase uses_wanted(const Sim *sim, ItemId item);
