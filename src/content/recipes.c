#include "content/recipes.h"

/* clang-format off */
const RecipeInfo RECIPES[RECIPE_COUNT] = {
    [RECIPE_NONE] = {"nothing", .about = ""},
    [RECIPE_BRIDGE] = {"bridge", SPRITE_ICON_BRIDGE, OBJECT_BRIDGE, {{{ITEM_WOOD, 2}}},
        KNOWN_ALWAYS, "Carries you over shallow water."},
    [RECIPE_PATH] = {"path", SPRITE_ICON_PATH, OBJECT_PATH, {{{ITEM_STONE, 1}}},
        KNOWN_ALWAYS, "Quicker underfoot. Hold use and walk to lay one."},
    [RECIPE_CAMPFIRE] = {"campfire", SPRITE_ICON_CAMPFIRE, OBJECT_CAMPFIRE,
        {{{ITEM_WOOD, 3}, {ITEM_STONE, 2}}},
        KNOWN_ALWAYS, "Gives light, and a place to rest until morning."},
    [RECIPE_TORCH] = {"torch", SPRITE_ICON_TORCH, OBJECT_TORCH, {{{ITEM_WOOD, 1}}},
        KNOWN_ALWAYS, "A small light to find your way back by."},
    [RECIPE_SIGN] = {"sign", SPRITE_ICON_SIGN, OBJECT_SIGN, {{{ITEM_WOOD, 2}}},
        KNOWN_ALWAYS, "Says whatever you write on it."},
};
/* clang-format on */

RecipeId recipe_of(ObjectId object) {
    RecipeId recipe = RECIPE_COUNT - 1;
    while (recipe != RECIPE_NONE && RECIPES[recipe].builds != object) {
        recipe--;
    }
    return recipe;
}
