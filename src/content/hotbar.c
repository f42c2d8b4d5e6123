#include "content/hotbar.h"

const Held FIRST_HOTBAR[SLOT_COUNT] = {
    [SLOT_AXE] = {.item = ITEM_AXE},         [SLOT_PICK] = {.item = ITEM_PICK},
    [SLOT_BERRIES] = {.item = ITEM_BERRIES}, [SLOT_BRIDGE] = {.recipe = RECIPE_BRIDGE},
    [SLOT_PATH] = {.recipe = RECIPE_PATH},   [SLOT_CAMPFIRE] = {.recipe = RECIPE_CAMPFIRE},
    [SLOT_TORCH] = {.recipe = RECIPE_TORCH}, [SLOT_SIGN] = {.recipe = RECIPE_SIGN},
};
