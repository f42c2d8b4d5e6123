#include "content/wonders.h"

#define WONDER(id, ...)                                                                            \
    [WONDER_##id] = {SAY_WONDER_##id, SAY_ABOUT_WONDER_##id, SPRITE_WONDER_##id, __VA_ARGS__}

/* clang-format off */
const WonderInfo WONDERS[WONDER_COUNT] = {
    WONDER(MOTHS, NATURE_GATHERS, {0, HOURS_NIGHT, SKIES_FAIR}, .gift = ITEM_SILK),
    WONDER(STAR, NATURE_FALLS, {0, HOURS_NIGHT, SKIES_FAIR}, .gift = ITEM_STAR, .light = 34),
    WONDER(MOONFLOWER, NATURE_GROWS, {0, HOURS_NIGHT, SKIES_ANY},
           .plenty = 14, .gift = ITEM_MOONFLOWER, .light = 26),
    WONDER(MOON_MOTH, NATURE_LEADS, {IN_BIOME(FOREST) | IN_BIOME(BLOSSOM), HOURS_NIGHT, SKIES_FAIR},
           .plenty = 12, .gift = ITEM_SILK, .light = 22, .height = 12),
    WONDER(WISP, NATURE_LEADS, {IN_BIOME(MARSH) | IN_BIOME(HIGHLANDS), HOURS_NIGHT, SKIES_ANY},
           .plenty = 12, .gift = ITEM_STAR, .light = 40, .height = 7),
    WONDER(GLOW_WORMS, NATURE_SHY, {IN_BIOME(MEADOW) | IN_BIOME(AUTUMN), HOURS_NIGHT, SKIES_ANY},
           .plenty = 14, .light = 20),
    WONDER(OWL, NATURE_SHY, {IN_BIOME(PINE) | IN_BIOME(SNOWFIELD), HOURS_NIGHT, SKIES_ANY},
           .plenty = 12),
    WONDER(JERBOA, NATURE_SHY, {IN_BIOME(DESERT), HOURS_NIGHT, SKIES_ANY}, .plenty = 16),

    WONDER(RAINCAP, NATURE_GROWS, {0, HOURS_ANY, SKIES_RAIN}, .plenty = 26, .gift = ITEM_RAINCAP),
    WONDER(SNAIL, NATURE_SHY, {0, HOURS_ANY, SKIES_RAIN}, .plenty = 16),
    WONDER(TOAD, NATURE_SHY, {IN_BIOME(MEADOW) | IN_BIOME(MARSH), HOURS_ANY, SKIES_RAIN},
           .plenty = 16),
    WONDER(NEWT, NATURE_LEADS, {IN_BIOME(FOREST) | IN_BIOME(PINE), HOURS_ANY, SKIES_RAIN},
           .plenty = 14, .gift = ITEM_RAINCAP),
};
/* clang-format on */
