#include "sim/features/home/learning.h"

#include "sim/features/home/home.h"

/* These take nothing but wood. */
static const RecipeId WITH_THE_HAMMER[] = {
    RECIPE_TIMBER_WALL, RECIPE_HOUSE_DOOR, RECIPE_WINDOW,     RECIPE_BOARDS, RECIPE_BED,
    RECIPE_TABLE,       RECIPE_CHAIR,      RECIPE_RAIL_FENCE, RECIPE_GATE,   RECIPE_JETTY,
};

/* What takes common materials comes first, then what takes a garden, and last what takes luck. */
static const RecipeId LESSONS[] = {
    RECIPE_HEARTHSTONE,    RECIPE_RELIC_SHELF,   RECIPE_HEDGE,           RECIPE_STRAW_MAT,
    RECIPE_PICKET_FENCE,   RECIPE_STOVE,         RECIPE_BENCH,           RECIPE_LAMP_POST,
    RECIPE_FLAGSTONES,     RECIPE_BOOKCASE,      RECIPE_PALE_BOARDS,     RECIPE_GLASS_WINDOW,
    RECIPE_BEEHIVE,        RECIPE_BIRD_BATH,     RECIPE_CLAY_TILES,      RECIPE_HAMMOCK,
    RECIPE_DRY_WALL,       RECIPE_DRESSER,       RECIPE_RED_BOARDS,      RECIPE_WIND_CHIME,
    RECIPE_SHELL_MOSAIC,   RECIPE_SCARECROW,     RECIPE_PUMPKIN_LANTERN, RECIPE_FLOWER_POT,
    RECIPE_FISH_TANK,      RECIPE_PARASOL,       RECIPE_RED_RUG,         RECIPE_BANNER,
    RECIPE_BLUE_RUG,       RECIPE_MARKET_STALL,  RECIPE_TOADSTOOL,       RECIPE_MOON_LAMP,
    RECIPE_STAINED_WINDOW, RECIPE_PAPER_LANTERN, RECIPE_CLOCK,           RECIPE_STAR_LAMP,
};

static bool has_some_of_each(const Sim *sim, RecipeId recipe) {
    const Stack *stacks = RECIPES[recipe].cost.stacks;
    bool has = true;
    for (size_t i = 0; i < COST_STACKS_MAX && stacks[i].count > 0; i++) {
        has = has && sim_has(sim, stacks[i].item);
    }
    return has;
}

RecipeId home_next_recipe(const Sim *sim) {
    RecipeId first = RECIPE_NONE;
    for (size_t i = 0; i < COUNT_OF(LESSONS); i++) {
        if (!sim_knows_recipe(sim, LESSONS[i])) {
            /* The way home is worth having before any ornament that could be built today. */
            if (i == 0 || has_some_of_each(sim, LESSONS[i])) {
                return LESSONS[i];
            }
            first = first ? first : LESSONS[i];
        }
    }
    for (RecipeId recipe = RECIPE_NONE + 1; recipe < RECIPE_COUNT && !first; recipe++) {
        first = sim_knows_recipe(sim, recipe) ? RECIPE_NONE : recipe;
    }
    return first;
}

void learning_hear(Sim *sim, Event event) {
    if (event.kind != EVENT_GAINED || !sim_has(sim, ITEM_HAMMER)) {
        return;
    }
    /* The hammer's own are too many to announce one by one. */
    bool quietly = event.subject == ITEM_HAMMER;
    if (quietly) {
        for (size_t i = 0; i < COUNT_OF(WITH_THE_HAMMER); i++) {
            id_set_add(&sim->journal.recipes, WITH_THE_HAMMER[i]);
        }
        sim_say(sim, SAYING(SAY_HAMMER_TEACHES));
    }
    for (RecipeId recipe = RECIPE_NONE + 1; recipe < RECIPE_COUNT; recipe++) {
        const RecipeInfo *info = &RECIPES[recipe];
        if (info->kind != BUILDS_WALL || info->shape != SHAPE_RING ||
            !has_some_of_each(sim, recipe)) {
            continue;
        }
        if (quietly) {
            id_set_add(&sim->journal.recipes, recipe);
        } else {
            inventory_learn(sim, event.tile, recipe);
        }
    }
}
