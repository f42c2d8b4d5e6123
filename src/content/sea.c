#include "content/sea.h"

/* clang-format off */
const FlotsamInfo FLOTSAM[FLOTSAM_COUNT] = {
    [FLOTSAM_DRIFTWOOD] = {SPRITE_SEA_DRIFTWOOD, {{{ITEM_DRIFTWOOD, 1}, {ITEM_DRIFTWOOD, 2}}}},
    [FLOTSAM_CRATE] = {SPRITE_SEA_CRATE, {{{ITEM_WOOL, 3}, {ITEM_CLAY, 4}, {ITEM_SLATE, 4},
                                           {ITEM_STRAW, 5}, {ITEM_CHERRY, 4}, {ITEM_CRYSTAL, 1}}}},
    [FLOTSAM_CASK] = {SPRITE_SEA_CASK, {{{ITEM_BERRIES, 4}, {ITEM_MELON_SEEDS, 2},
                                         {ITEM_FLAX_SEEDS, 2}, {ITEM_WOAD_SEEDS, 2}}}},
    [FLOTSAM_FLOAT] = {SPRITE_SEA_FLOAT, {{{ITEM_GLASS, 2}}}},
    [FLOTSAM_WRACK] = {SPRITE_SEA_WRACK, {{{ITEM_SHELLS, 2}, {ITEM_SHELLS, 3}, {ITEM_FRONDS, 2},
                                           {ITEM_FRONDS, 3}, {ITEM_PEARL, 1}}}},
    /* If it holds no sketch. */
    [FLOTSAM_BOTTLE] = {SPRITE_SEA_BOTTLE, {{{ITEM_CRYSTAL, 1}}}},
};

const SightInfo SIGHTS[SIGHT_COUNT] = {
    [SIGHT_WHALE]       = {14, 5, 2, true,  720},
    [SIGHT_DOLPHINS]    = {10, 5, 2, true,  480},
    [SIGHT_FLYING_FISH] = {18, 4, 1, false, 260},
    [SIGHT_BIRDS]       = {20, 2, 1, false, 600},
    [SIGHT_JELLIES]     = {16, 3, 2, false, 900},
};

const Hoard BURIED[COST_STACKS_MAX - 1] = {
    {{{ITEM_CRYSTAL, 3}, {ITEM_CRYSTAL, 4}, {ITEM_CRYSTAL, 5}, {ITEM_CRYSTAL, 8}}},
    {{{ITEM_CARROT_SEEDS, 4}, {ITEM_TURNIP_SEEDS, 4}, {ITEM_PUMPKIN_SEEDS, 3},
      {ITEM_MELON_SEEDS, 3}, {ITEM_FLAX_SEEDS, 4}, {ITEM_MADDER_SEEDS, 3}, {ITEM_WOAD_SEEDS, 3},
      {ITEM_MARIGOLD_SEEDS, 3}}},
    {{{ITEM_GLASS, 8}, {ITEM_WOOL, 8}, {ITEM_SLATE, 12}, {ITEM_CLAY, 12}, {ITEM_MAPLE, 12},
      {ITEM_CHERRY, 12}, {ITEM_PEARL, 2}, {ITEM_SILK, 3}}},
};
/* clang-format on */

Stack hoard_draw(const Hoard *hoard, Random *random) {
    uint32_t count = 1;
    while (count < HOARD_STACKS_MAX && hoard->stacks[count].count > 0) {
        count++;
    }
    return hoard->stacks[random_below(random, count)];
}
