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

/* Each is given when that many beacons of the chain are lit. */
static void give_tools(Sim *sim) {
    static const struct {
        ItemId tool;
        int32_t leg;
    } GIFTS[] = {{ITEM_HAMMER, 2}, {ITEM_SPADE, 3}, {ITEM_ROD, 4}, {ITEM_SAIL, 5}};
    for (size_t i = 0; i < COUNT_OF(GIFTS); i++) {
        if (beacons_of(sim)->leg >= GIFTS[i].leg) {
            inventory_gain(sim, sim_tile(sim), (Stack){GIFTS[i].tool, 1});
        }
    }
}

static void hear(Sim *sim, Event event) {
    if (event.kind == EVENT_CLUE) {
        give_tools(sim);
    }
}

const Feature STORY_FEATURE = {"story", .begin = give_tools, .hear = hear,
                               .list_tallies = list_tallies};
