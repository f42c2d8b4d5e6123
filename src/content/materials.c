#include "content/materials.h"

#include "content/crops.h"

/* clang-format off */
#define FROM(item, count, where, host, other) \
    .yield = {ITEM_##item, count}, .biome = BIOME_##where, .hosts = {OBJECT_##host, OBJECT_##other}
#define LUCK(item, count, line) .lucky = {ITEM_##item, count}, .lucky_line = SAY_LUCKY_##line
#define WILD(crop, where, host, other, odds) \
    {FROM(crop##_SEEDS, 4, where, host, other), LUCK(crop, 1, WILD_CROP), \
     .patch = SPRITE_WILD_##crop, .chance = (odds)}

const Source SOURCES[SOURCE_COUNT] = {
    WILD(CARROT,   MEADOW,    TUFT,      NONE, 10),
    WILD(TURNIP,   HIGHLANDS, TUFT,      NONE, 32),
    WILD(PUMPKIN,  AUTUMN,    LEAVES,    NONE,  7),
    WILD(MELON,    DESERT,    DRY_SHRUB, NONE, 16),
    WILD(FLAX,     MARSH,     TUFT,      NONE, 22),
    WILD(MADDER,   FOREST,    TUFT,      FERN,  7),
    WILD(WOAD,     COAST,     TUFT,      NONE, 22),
    WILD(MARIGOLD, BLOSSOM,   TUFT,      NONE, 15),

    {FROM(BIRCH,  2, FOREST,  BIRCH,        NONE),       LUCK(BERRIES, 4, BIRCH)},
    {FROM(PINE,   1, PINE,    PINE,         SNOWY_PINE), LUCK(WOOL, 3, PINE)},
    {FROM(MAPLE,  1, AUTUMN,  MAPLE,        NONE),       LUCK(PUMPKIN_SEEDS, 2, MAPLE)},
    {FROM(CHERRY, 1, BLOSSOM, BLOSSOM_TREE, NONE),       LUCK(CRYSTAL, 1, CHERRY)},
    {FROM(FRONDS, 1, ISLANDS, PALM,         NONE),       LUCK(SHELLS, 3, FRONDS)},

    {FROM(STRAW, 3, MEADOW, TUFT, NONE), LUCK(FLAX_SEEDS, 2, STRAW),
     .patch = SPRITE_PATCH_STRAW, .chance = 170, .drifts = true},
    {FROM(CLAY, 3, MARSH, REEDS, NONE), LUCK(CRYSTAL, 1, CLAY),
     .patch = SPRITE_PATCH_CLAY, .chance = 150, .drifts = true},
    {FROM(SLATE, 3, HIGHLANDS, PEBBLES, NONE), LUCK(SHELLS, 3, SLATE),
     .patch = SPRITE_PATCH_SLATE, .chance = 240, .drifts = true},
    {FROM(GLASS, 2, DESERT, PEBBLES, BONES), LUCK(CRYSTAL, 1, GLASS),
     .patch = SPRITE_PATCH_GLASS, .chance = 120},
    {FROM(SHELLS, 3, COAST, SHELLS, NONE), LUCK(GLASS, 2, SHELLS),
     .patch = SPRITE_PATCH_SHELLS, .chance = 140},
    {FROM(DRIFTWOOD, 3, COAST, SHELLS, REEDS), LUCK(CHERRY, 3, DRIFTWOOD),
     .patch = SPRITE_PATCH_DRIFTWOOD, .chance = 110},
    {FROM(WOOL, 2, SNOWFIELD, DRY_SHRUB, SNOWDRIFT), LUCK(TURNIP_SEEDS, 2, WOOL),
     .patch = SPRITE_PATCH_WOOL, .chance = 230, .drifts = true},
};
/* clang-format on */

const Source *source_of_item(ItemId item) {
    for (const Source *source = SOURCES; source < SOURCES + SOURCE_COUNT; source++) {
        if (source->yield.item == item) {
            return source;
        }
    }
    return NULL;
}

ItemId materials_of_biome(BiomeId biome) {
    if (biome == BIOME_SEA) {
        return ITEM_DRIFTWOOD;
    }
    for (const Source *source = SOURCES; source < SOURCES + SOURCE_COUNT; source++) {
        if (source->biome == biome && crop_of_item(source->yield.item) == CROP_NONE) {
            return source->yield.item;
        }
    }
    return ITEM_NONE;
}
