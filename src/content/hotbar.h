/* The eight things a player can hold: an item, or a recipe for something to build. Saves and
 * recordings hold these ids. */
#pragma once

#include "content/objects.h"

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

typedef struct {
    const char *name;
    SpriteId icon;
    ItemId item;     /* or ITEM_NONE for a recipe */
    ObjectId builds; /* or OBJECT_NONE for an item */
    Cost cost;       /* given back when the thing is taken up */
} SlotInfo;

extern const SlotInfo SLOTS[SLOT_COUNT];
