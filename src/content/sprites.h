/* Where each picture lies in the sheets under assets/art. A sprite is `count` cells of one size,
 * side by side: variants of a thing, or frames of its animation. Sprite ids are never saved. */
#pragma once

#include <stdint.h>

typedef enum {
    SHEET_NATURE,
    SHEET_PLACES,
    SHEET_CREATURES,
    SHEET_INTERFACE,
    SHEET_GROUND,
    SHEET_TITLE,
    SHEET_COUNT
} SheetId;

typedef enum {
    SPRITE_NONE,

    /* The player: each action faces down, up, left and right, in that order. */
    SPRITE_WALK_DOWN,
    SPRITE_WALK_UP,
    SPRITE_WALK_LEFT,
    SPRITE_WALK_RIGHT,
    SPRITE_CHOP_DOWN,
    SPRITE_CHOP_UP,
    SPRITE_CHOP_LEFT,
    SPRITE_CHOP_RIGHT,
    SPRITE_MINE_DOWN,
    SPRITE_MINE_UP,
    SPRITE_MINE_LEFT,
    SPRITE_MINE_RIGHT,
    SPRITE_REACH_DOWN,
    SPRITE_REACH_UP,
    SPRITE_REACH_LEFT,
    SPRITE_REACH_RIGHT,
    SPRITE_ROW_DOWN,
    SPRITE_ROW_UP,
    SPRITE_ROW_LEFT,
    SPRITE_ROW_RIGHT,
    SPRITE_ARROW_DOWN,
    SPRITE_ARROW_UP,
    SPRITE_ARROW_LEFT, /* this and the next: level, slanting up, slanting down */
    SPRITE_ARROW_RIGHT,
    SPRITE_HELD_LANTERN,

    /* Plants and stones: cells are variants. */
    SPRITE_OAK,
    SPRITE_APPLE_TREE,
    SPRITE_MAPLE,
    SPRITE_BLOSSOM_TREE,
    SPRITE_BIRCH,
    SPRITE_PINE,
    SPRITE_SNOWY_PINE,
    SPRITE_PALM,
    SPRITE_WILLOW,
    SPRITE_DEAD_TREE,
    SPRITE_CACTUS,
    SPRITE_COPPICE,
    SPRITE_COPPICE_CUT,
    SPRITE_STUMP,
    SPRITE_LOG,
    SPRITE_BUSH,
    SPRITE_BERRY_BUSH,
    SPRITE_PICKED_BUSH,
    SPRITE_DRY_SHRUB,
    SPRITE_FLOWERS,
    SPRITE_TUFT,
    SPRITE_FERN,
    SPRITE_HEATHER,
    SPRITE_REEDS,
    SPRITE_LILIES,
    SPRITE_MUSHROOMS,
    SPRITE_SHELLS,
    SPRITE_LEAVES,
    SPRITE_BONES,
    SPRITE_SNOWDRIFT,
    SPRITE_PEBBLES,
    SPRITE_ROCK,
    SPRITE_BOULDER,
    SPRITE_SEA_ROCK,
    SPRITE_CRYSTAL,
    SPRITE_STALAGMITE,
    SPRITE_GLOWCAP,

    /* Things built: variants, or frames for what burns. */
    SPRITE_FORD,
    SPRITE_BRIDGE_DECK, /* planks for walking east-west, then north-south */
    SPRITE_BRIDGE_RAIL, /* the north, east, south and west edge of a deck tile */
    SPRITE_PATH,
    SPRITE_CAMPFIRE,
    SPRITE_TORCH,
    SPRITE_SIGN,
    SPRITE_SIGNPOST,
    SPRITE_CHEST,
    SPRITE_OPEN_CHEST,
    SPRITE_PILLAR,
    SPRITE_BROKEN_PILLAR,
    SPRITE_WALL,
    SPRITE_FENCE, /* a cell for each set of neighbours: north 1, east 2, south 4, west 8 */
    SPRITE_BARREL,
    SPRITE_STANDING_STONE,
    SPRITE_TENT,
    SPRITE_BEACON,
    SPRITE_LIT_BEACON,
    SPRITE_CAVE_MOUTH,
    SPRITE_ALTAR,
    SPRITE_RUNESTONE,
    SPRITE_WRECK,
    SPRITE_HUT,
    SPRITE_WELL,
    SPRITE_GREAT_TREE,
    SPRITE_SHRINE,
    SPRITE_LOOKOUT,
    SPRITE_OBELISK,
    SPRITE_STATUE,
    SPRITE_LADDER,
    SPRITE_STAIRS,
    SPRITE_DOOR,
    SPRITE_OPEN_DOOR,
    SPRITE_KEY,
    SPRITE_HEARTH,

    /* Animals face left: cell 0 rests, the others move. */
    SPRITE_RABBIT,
    SPRITE_DEER,
    SPRITE_DUCK,
    SPRITE_BUTTERFLY,
    SPRITE_FOX,
    SPRITE_SQUIRREL,
    SPRITE_LIZARD,
    SPRITE_FROG,
    SPRITE_HERON,
    SPRITE_GOAT,
    SPRITE_SNOW_HARE,
    SPRITE_CRAB,
    SPRITE_TURTLE,
    SPRITE_HEDGEHOG,
    SPRITE_BAT,

    /* Icons of 16 x 16. */
    SPRITE_ICON_AXE,
    SPRITE_ICON_PICK,
    SPRITE_ICON_WOOD,
    SPRITE_ICON_STONE,
    SPRITE_ICON_BERRIES,
    SPRITE_ICON_EMBER,
    SPRITE_ICON_KEY,
    SPRITE_ICON_BOAT,
    SPRITE_ICON_CRYSTAL,
    SPRITE_ICON_BRIDGE,
    SPRITE_ICON_PATH,
    SPRITE_ICON_CAMPFIRE,
    SPRITE_ICON_TORCH,
    SPRITE_ICON_SIGN,
    SPRITE_ICON_MAP,
    SPRITE_ICON_JOURNAL,
    SPRITE_ICON_BAG,
    SPRITE_ICON_MENU,
    SPRITE_ICON_POSTCARD,
    SPRITE_ICON_RELICS, /* a cell for each relic, in the order of their ids */
    SPRITE_ICON_SKY,    /* sun, low sun, moon */

    /* The map. */
    SPRITE_MARK_LANDMARKS, /* a cell for each kind, in the order of their ids */
    SPRITE_MARK_LIT_BEACON,
    SPRITE_MARK_PLAYER,
    SPRITE_MARK_PIN,
    SPRITE_MARK_POINTER, /* a cell for each Direction */
    SPRITE_MARK_TREES,   /* broadleaf, pine, snowy pine, palm, cactus, autumn, blossom */
    SPRITE_MARK_PEAK,

    /* Effects: cells are frames. */
    SPRITE_SPLASH,
    SPRITE_PUFF,
    SPRITE_SPARKLE,

    /* The interface. */
    SPRITE_PANEL_DARK,
    SPRITE_PANEL_PARCHMENT, /* nine slices, with a border of 5 */
    SPRITE_DIGITS,          /* 0 to 9, small, for counts */
    SPRITE_TITLE,

    SPRITE_COUNT
} SpriteId;

typedef struct {
    SheetId sheet;
    int16_t x, y, width, height; /* of the first cell, in pixels */
    uint8_t count;
    uint8_t frame_ticks; /* how long a frame shows; 0 where the cells are not a loop */
} SpriteInfo;

extern const char *const SHEET_FILES[SHEET_COUNT];
extern const SpriteInfo SPRITES[SPRITE_COUNT];
