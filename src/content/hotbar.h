/* What a player can have in hand, and the eight slots that keep such things ready. */
#pragma once

#include "content/recipes.h"

/* An item or a recipe; the other is zero. Both are for an empty hand. */
typedef struct {
    ItemId item;
    RecipeId recipe;
} Held;

/* Named for what they start with, and in wander always have. */
typedef enum {
    SLOT_AXE = 0,
    SLOT_PICK = 1,
    SLOT_BERRIES = 2,
    SLOT_BRIDGE = 3,
    SLOT_PATH = 4,
    SLOT_CAMPFIRE = 5,
    SLOT_TORCH = 6,
    SLOT_SIGN = 7,
    SLOT_COUNT
} SlotId;

extern const Held FIRST_HOTBAR[SLOT_COUNT];

static inline bool held_equal(Held a, Held b) {
    return a.item == b.item && a.recipe == b.recipe;
}

static inline bool held_is_empty(Held held) {
    return held_equal(held, (Held){0});
}

static inline const char *held_name(Held held) {
    return held.recipe ? RECIPES[held.recipe].name : ITEMS[held.item].name;
}

static inline SpriteId held_icon(Held held) {
    return held.recipe ? RECIPES[held.recipe].icon : ITEMS[held.item].icon;
}
