#include "content/hotbar.h"

/* clang-format off */
const SlotInfo SLOTS[SLOT_COUNT] = {
    [SLOT_AXE] = {"axe", SPRITE_ICON_AXE, .item = ITEM_AXE},
    [SLOT_PICK] = {"pick", SPRITE_ICON_PICK, .item = ITEM_PICK},
    [SLOT_BERRIES] = {"berries", SPRITE_ICON_BERRIES, .item = ITEM_BERRIES},
    [SLOT_BRIDGE] = {"bridge", SPRITE_ICON_BRIDGE, .builds = OBJECT_BRIDGE,
        .cost = {{{ITEM_WOOD, 2}}}},
    [SLOT_PATH] = {"path", SPRITE_ICON_PATH, .builds = OBJECT_PATH, .cost = {{{ITEM_STONE, 1}}}},
    [SLOT_CAMPFIRE] = {"campfire", SPRITE_ICON_CAMPFIRE, .builds = OBJECT_CAMPFIRE,
        .cost = {{{ITEM_WOOD, 3}, {ITEM_STONE, 2}}}},
    [SLOT_TORCH] = {"torch", SPRITE_ICON_TORCH, .builds = OBJECT_TORCH, .cost = {{{ITEM_WOOD, 1}}}},
    [SLOT_SIGN] = {"sign", SPRITE_ICON_SIGN, .builds = OBJECT_SIGN, .cost = {{{ITEM_WOOD, 2}}}},
};
/* clang-format on */
