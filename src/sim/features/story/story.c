#include "sim/features/story/story.h"

#include "sim/features/beacons/beacons.h"

int32_t story_chapter(const Sim *sim) {
    return MIN(1 + beacons_of(sim)->leg / CHAPTER_BEACONS, CHAPTERS);
}

static void list_tallies(const Sim *sim, Tallies *tallies) {
    int64_t recipes = 0;
    for (RecipeId recipe = RECIPE_NONE + 1; recipe < RECIPE_COUNT; recipe++) {
        recipes += sim_knows_recipe(sim, recipe);
    }
    tallies_add(tallies, "chapter", story_chapter(sim));
    tallies_add(tallies, "recipes", recipes);
}

const Feature STORY_FEATURE = {"story", .list_tallies = list_tallies};
