#include "content/people.h"

#include "content/names.h"

/* clang-format off */
const KeeperInfo KEEPERS[KEEPER_COUNT] = {
    [KEEPER_WREN] = {"Wren", "apprentice keeper", 0, ITEM_NONE},
    [KEEPER_TULL] = {"Tull", "keeper and joiner", 3, ITEM_HAMMER},
    [KEEPER_SORREL] = {"Sorrel", "keeper and gardener", 4, ITEM_SPADE},
    [KEEPER_OSK] = {"Osk", "keeper and fisherman", 5, ITEM_ROD},
    [KEEPER_PERPETUA] = {"Perpetua", "keeper and surveyor", 6, ITEM_NONE},
    [KEEPER_MARISOL] = {"Marisol", "keeper and sailor", 7, ITEM_SAIL},
    [KEEPER_QUILL] = {"Quill", "keeper of the night watch", 9, ITEM_NONE},
    [KEEPER_AVIS] = {"Avis", "first of the keepers", 0, ITEM_NONE},
};

#define DEAL(count, item, crystals) {{ITEM_##item, (count)}, (crystals)}

const TradeInfo TRADES[TRADE_COUNT] = {
    [TRADE_WOODCUTTER] = {"woodcutter", SAY_SHOP_WOODCUTTER,
        {DEAL(20, WOOD, 1), DEAL(10, BIRCH, 2), DEAL(10, PINE, 2)},
        {DEAL(2, PUMPKIN, 1), DEAL(12, CHERRY, 1)}},
    [TRADE_POTTER] = {"potter", SAY_SHOP_POTTER,
        {DEAL(10, CLAY, 2), DEAL(4, GLASS, 2), DEAL(3, MARIGOLD_SEEDS, 2)},
        {DEAL(30, WOOD, 1), DEAL(3, WOAD, 1)}},
    [TRADE_WEAVER] = {"weaver", SAY_SHOP_WEAVER,
        {DEAL(6, WOOL, 2), DEAL(10, STRAW, 1), DEAL(3, FLAX_SEEDS, 2)},
        {DEAL(3, MADDER, 1), DEAL(2, SILK, 1)}},
    [TRADE_FISHER] = {"fisher", SAY_SHOP_FISHER,
        {DEAL(1, FISH, 2), DEAL(8, SHELLS, 2), DEAL(6, DRIFTWOOD, 2)},
        {DEAL(1, PEARL, 4), DEAL(3, FLAX, 1)}},
    [TRADE_GARDENER] = {"gardener", SAY_SHOP_GARDENER,
        {DEAL(3, CARROT_SEEDS, 1), DEAL(3, PUMPKIN_SEEDS, 2), DEAL(3, TURNIP_SEEDS, 1)},
        {DEAL(1, FISH, 1), DEAL(2, RAINCAP, 1)}},
    [TRADE_MASON] = {"mason", SAY_SHOP_MASON,
        {DEAL(16, STONE, 1), DEAL(10, SLATE, 2), DEAL(4, GLASS, 2)},
        {DEAL(2, MELON, 1), DEAL(4, CARROT, 1)}},
    [TRADE_PEDLAR] = {"pedlar", SAY_SHOP_PEDLAR, .buys = {DEAL(1, STAR, 4), DEAL(2, MOONFLOWER, 1)}},
};

const Deal PEDLAR_PACK[PEDLAR_WARES] = {
    DEAL(10, MAPLE, 2), DEAL(3, MELON_SEEDS, 2), DEAL(1, FISH, 2), DEAL(8, FRONDS, 2),
    DEAL(3, WOAD_SEEDS, 2), DEAL(2, SILK, 3), DEAL(10, CHERRY, 2), DEAL(3, MADDER_SEEDS, 2),
    DEAL(1, PEARL, 7), DEAL(4, GLASS, 2), DEAL(3, CARROT, 2), DEAL(1, STAR, 7),
    DEAL(6, WOOL, 2), DEAL(3, TURNIP, 2), DEAL(2, RAINCAP, 2), DEAL(8, BERRIES, 1),
};
/* clang-format on */

int32_t keeper_name(KeeperId keeper) {
    return NAME_PEOPLE + (int32_t)keeper;
}

const char *person_name(int32_t name) {
    return name < NAME_PEOPLE ? GIVEN_NAMES[name].word : KEEPERS[name - NAME_PEOPLE].name;
}
