#include "content/items.h"

const ItemInfo ITEMS[ITEM_COUNT] = {
    [ITEM_NONE] = {"nothing", SPRITE_NONE, 0, ""},
    [ITEM_AXE] = {"axe", SPRITE_ICON_AXE, 1, "Fells trees and clears bushes."},
    [ITEM_PICK] = {"pick", SPRITE_ICON_PICK, 1, "Breaks boulders and cuts a way through rock."},
    [ITEM_BOAT] = {"boat", SPRITE_ICON_BOAT, 1, "Folds into your pack. Walk into water to row."},
    [ITEM_WOOD] = {"wood", SPRITE_ICON_WOOD, 999,
                   "Lights beacons; makes bridges, fires and signs."},
    [ITEM_STONE] = {"stone", SPRITE_ICON_STONE, 999, "Paves quick paths and rings campfires."},
    [ITEM_BERRIES] = {"berries", SPRITE_ICON_BERRIES, 999,
                      "Eat them for speed. Hold them out and animals come."},
    [ITEM_CRYSTAL] = {"crystal", SPRITE_ICON_CRYSTAL, 999,
                      "Drop one in a well and it shows you the land around."},
    [ITEM_KEY] = {"key", SPRITE_ICON_KEY, 999, "Opens one door underground."},
    [ITEM_EMBER] = {"ember", SPRITE_ICON_EMBER, 1, "Wakes a beacon too cold for wood alone."},
};

const RelicInfo RELICS[RELIC_COUNT] = {
    [RELIC_COMPASS] = {"Brass compass", "Its needle points at the last place you were happy.",
                       false},
    [RELIC_BELL] = {"Keeper's bell", "Rung at dusk, so the next tower knew to watch.", false},
    [RELIC_BEE] = {"Amber bee", "Berries keep you quick twice as long.", true},
    [RELIC_SHELL] = {"Spiral shell", "It holds the sound of a sea that has moved on.", false},
    [RELIC_FLUTE] = {"Clay flute", "Animals no longer shy away from you.", true},
    [RELIC_ACORN] = {"Silver acorn", "Whatever you chop gives one more wood.", true},
    [RELIC_CHART] = {"Star chart", "Every view reaches two rooms further.", true},
    [RELIC_COMB] = {"Horn comb", "Carved with a heron, by someone snowed in.", false},
    [RELIC_FLOAT] = {"Glass float", "Your boat goes half as fast again.", true},
    [RELIC_CROWN] = {"Copper crown", "Chests hold twice as much for you.", true},
    [RELIC_HOURGLASS] = {"Hourglass", "Timed to one room, at a walk.", false},
    [RELIC_FROG] = {"Jade frog", "Always a little damp before rain.", false},
    [RELIC_SPYGLASS] = {"Spyglass", "Your map gains the rooms beside your way.", true},
    [RELIC_MASK] = {"Moon mask", "Worn on the one night the fires were let out.", false},
    [RELIC_FEATHER] = {"Golden feather", "You run faster.", true},
    [RELIC_SEED] = {"First seed", "Say a word to it, and listen.", false},
};
