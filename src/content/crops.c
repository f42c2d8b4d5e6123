#include "content/crops.h"

/* clang-format off */
#define CROP(id, count, ...) \
    [CROP_##id] = {{ITEM_##id, count}, ITEM_##id##_SEEDS, SPRITE_CROP_##id, __VA_ARGS__}

const CropInfo CROPS[CROP_COUNT] = {
    CROP(CARROT,   2,  6, GROUND_SAND,  .friend = CROP_FLAX),
    CROP(TURNIP,   2,  8, GROUND_SNOW,  .friend = CROP_WOAD),
    CROP(PUMPKIN,  1, 20, GROUND_GRASS, .friend = CROP_MELON),
    CROP(MELON,    1, 18, GROUND_SAND,  .friend = CROP_PUMPKIN),
    CROP(FLAX,     2, 10, GROUND_MARSH, .friend = CROP_CARROT),
    CROP(MADDER,   2, 14, GROUND_DIRT,  .friend = CROP_MARIGOLD),
    CROP(WOAD,     2, 12, GROUND_STONE, .friend = CROP_TURNIP),
    CROP(MARIGOLD, 2,  8, GROUND_GRASS, .friend = CROP_MADDER, .friend_to_all = true),
};
/* clang-format on */

CropId crop_of_item(ItemId item) {
    CropId crop = CROP_COUNT - 1;
    while (crop != CROP_NONE && CROPS[crop].seeds != item && CROPS[crop].yield.item != item) {
        crop--;
    }
    return crop;
}

bool crop_likes(CropId crop, CropId neighbour) {
    return neighbour != crop && (CROPS[crop].friend == neighbour || CROPS[neighbour].friend_to_all);
}
