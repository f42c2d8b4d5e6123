/* What can be carried, and the relics to be found. Saves hold these ids: add, never renumber. */
#pragma once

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
    ITEM_COUNT
} ItemId;

typedef struct {
    const char *name;
    SpriteId icon;
    int32_t most; /* that can be carried */
    const char *about;
} ItemInfo;

typedef struct {
    ItemId item;
    int32_t count;
} Stack;

/* Up to two stacks; unused ones have a count of 0. */
typedef struct {
    Stack stacks[2];
} Cost;

enum { RELIC_COUNT = 16 };

typedef struct {
    const char *name;
    const char *about;
} RelicInfo;

extern const ItemInfo ITEMS[ITEM_COUNT];
extern const RelicInfo RELICS[RELIC_COUNT];
