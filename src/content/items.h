/* What can be carried, and the relics to be found. Saves hold these ids: add, never renumber. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "content/sprites.h"

typedef enum {
    ITEM_NONE = 0,
    ITEM_AXE = 1,
    ITEM_PICK = 2,
    ITEM_BOAT = 3,
    ITEM_WOOD = 4,
    ITEM_STONE = 5,
    ITEM_BERRIES = 6,
    ITEM_CRYSTAL = 7,
    ITEM_KEY = 8,
    ITEM_EMBER = 9,
    ITEM_HAMMER = 10,
    ITEM_SPADE = 11,
    ITEM_ROD = 12,
    ITEM_SAIL = 13,
    ITEM_BIRCH = 14,
    ITEM_PINE = 15,
    ITEM_MAPLE = 16,
    ITEM_CHERRY = 17,
    ITEM_STRAW = 18,
    ITEM_CLAY = 19,
    ITEM_SLATE = 20,
    ITEM_GLASS = 21,
    ITEM_SHELLS = 22,
    ITEM_FRONDS = 23,
    ITEM_WOOL = 24,
    ITEM_DRIFTWOOD = 25,
    ITEM_CARROT_SEEDS = 26,
    ITEM_TURNIP_SEEDS = 27,
    ITEM_PUMPKIN_SEEDS = 28,
    ITEM_MELON_SEEDS = 29,
    ITEM_FLAX_SEEDS = 30,
    ITEM_MADDER_SEEDS = 31,
    ITEM_WOAD_SEEDS = 32,
    ITEM_MARIGOLD_SEEDS = 33,
    ITEM_CARROT = 34,
    ITEM_TURNIP = 35,
    ITEM_PUMPKIN = 36,
    ITEM_MELON = 37,
    ITEM_FLAX = 38,
    ITEM_MADDER = 39,
    ITEM_WOAD = 40,
    ITEM_MARIGOLD = 41,
    ITEM_FISH = 42,
    ITEM_PEARL = 43,
    ITEM_STAR = 44,
    ITEM_MOONFLOWER = 45,
    ITEM_RAINCAP = 46,
    ITEM_SILK = 47,
    ITEM_COUNT
} ItemId;

typedef struct {
    const char *name;
    SpriteId icon;
    int32_t most; /* that can be carried */
    const char *about;
    const char *source; /* reads after the name and a comma: "from clay banks in the marsh" */
} ItemInfo;

typedef struct {
    ItemId item;
    int32_t count;
} Stack;

enum { COST_STACKS_MAX = 4 };

/* Unused stacks come last, and have a count of 0. */
typedef struct {
    Stack stacks[COST_STACKS_MAX];
} Cost;

typedef enum {
    RELIC_COMPASS = 0,
    RELIC_BELL = 1,
    RELIC_BEE = 2,
    RELIC_SHELL = 3,
    RELIC_FLUTE = 4,
    RELIC_ACORN = 5,
    RELIC_CHART = 6,
    RELIC_COMB = 7,
    RELIC_FLOAT = 8,
    RELIC_CROWN = 9,
    RELIC_HOURGLASS = 10,
    RELIC_FROG = 11,
    RELIC_SPYGLASS = 12,
    RELIC_MASK = 13,
    RELIC_FEATHER = 14,
    RELIC_SEED = 15,
    RELIC_COUNT
} RelicId;

typedef struct {
    const char *name;
    const char *about;
    bool has_power; /* in wander, which `about` then tells; for the story see feats.h */
} RelicInfo;

extern const ItemInfo ITEMS[ITEM_COUNT];
extern const RelicInfo RELICS[RELIC_COUNT];
