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
    [0] = {"Brass compass", "Its needle points at the last place you were happy."},
    [1] = {"Keeper's bell", "Rung at dusk, so the next tower knew to watch."},
    [2] = {"Amber bee", "Asleep since before the rivers chose their beds."},
    [3] = {"Spiral shell", "It holds the sound of a sea that has moved on."},
    [4] = {"Clay flute", "Five holes, and a thumbprint that fits yours."},
    [5] = {"Silver acorn", "Planted once. It came up as a second acorn."},
    [6] = {"Star chart", "Three of its stars turned out to be beacons."},
    [7] = {"Horn comb", "Carved with a heron, by someone snowed in."},
    [8] = {"Glass float", "It has crossed more water than any ship."},
    [9] = {"Copper crown", "Too small for a head. Perhaps a goat's."},
    [10] = {"Hourglass", "Timed to one room, at a walk."},
    [11] = {"Jade frog", "Always a little damp before rain."},
    [12] = {"Spyglass", "Scratched on the rim: 'Further, then.'"},
    [13] = {"Moon mask", "Worn on the one night the fires were let out."},
    [14] = {"Golden feather", "No bird admits to it."},
    [15] = {"First seed", "Say a word to it, and listen."},
};
