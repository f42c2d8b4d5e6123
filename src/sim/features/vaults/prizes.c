/* What each room holds. A harder board pays more crystals. */
#include "sim/features/vaults/private.h"

#include "sim/features/home/home.h"

enum { CRYSTALS_FOR_A_RECIPE = 3 }; /* once every one is known */

static const Stack STORES[] = {{ITEM_GLASS, 4}, {ITEM_CLAY, 8},  {ITEM_SLATE, 8},
                               {ITEM_STRAW, 8}, {ITEM_WOOL, 4},  {ITEM_SHELLS, 6},
                               {ITEM_MAPLE, 8}, {ITEM_CHERRY, 8}};
static const Stack RARITIES[] = {{ITEM_STAR, 1},       {ITEM_PEARL, 1},
                                 {ITEM_SILK, 3},       {ITEM_MELON_SEEDS, 3},
                                 {ITEM_WOAD_SEEDS, 3}, {ITEM_MADDER_SEEDS, 3}};

static void teach(Sim *sim) {
    RecipeId recipe = home_next_recipe(sim);
    if (recipe == RECIPE_NONE) {
        inventory_gain(sim, sim_tile(sim), (Stack){ITEM_CRYSTAL, CRYSTALS_FOR_A_RECIPE});
    } else {
        inventory_learn(sim, sim_tile(sim), recipe);
    }
}

void prizes_give(Sim *sim, int32_t room, int32_t grade) {
    TilePoint here = sim_tile(sim);
    Random dice = random_at(sim->seed.number, STREAM_VAULTS, here.x, here.y);
    inventory_gain(sim, here, (Stack){ITEM_CRYSTAL, room == VAULT_ROOMS ? 2 * grade : grade});
    if (room == 1) {
        inventory_gain(sim, here, STORES[random_below(&dice, COUNT_OF(STORES))]);
    } else {
        teach(sim);
    }
    if (room == VAULT_ROOMS) {
        inventory_gain(sim, here, RARITIES[random_below(&dice, COUNT_OF(RARITIES))]);
    }
}
