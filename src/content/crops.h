/* What a garden can grow. Saves hold these ids: add to them, never renumber. Where each grows wild
 * is in materials.h. */
#pragma once

#include "content/grounds.h"
#include "content/items.h"

typedef enum {
    CROP_NONE = 0,
    CROP_CARROT = 1,
    CROP_TURNIP = 2,
    CROP_PUMPKIN = 3,
    CROP_MELON = 4,
    CROP_FLAX = 5,
    CROP_MADDER = 6,
    CROP_WOAD = 7,
    CROP_MARIGOLD = 8,
    CROP_COUNT
} CropId;

/* These are also the cells of a crop's sprite. */
typedef enum {
    GROWTH_SOWN,
    GROWTH_SPROUT,
    GROWTH_YOUNG,
    GROWTH_BUDDING,
    GROWTH_RIPE,
    GROWTH_PRIZE, /* in place of ripe, now and then */
} Growth;

typedef struct {
    Stack yield;
    ItemId seeds;
    SpriteId sprite;
    int32_t hours; /* by the sky's clock, with nothing to hurry it */
    GroundId soil; /* that hurries it */
    CropId friend;
    bool friend_to_all;
} CropInfo;

extern const CropInfo CROPS[CROP_COUNT];

/* For its seeds or its yield; CROP_NONE for anything else. */
CropId crop_of_item(ItemId item);
bool crop_likes(CropId crop, CropId neighbour);
