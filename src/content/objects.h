/* Everything that stands or lies on a tile. Saves hold these ids: add to them, never renumber. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "content/items.h"
#include "content/sprites.h"
#include "content/verbs.h"

typedef enum {
    OBJECT_NONE = 0,
    OBJECT_FOOTPRINT = 1, /* the other tiles under something large; solid and unseen */
    OBJECT_OAK = 2,
    OBJECT_APPLE_TREE = 3,
    OBJECT_MAPLE = 4,
    OBJECT_BLOSSOM_TREE = 5,
    OBJECT_BIRCH = 6,
    OBJECT_PINE = 7,
    OBJECT_SNOWY_PINE = 8,
    OBJECT_PALM = 9,
    OBJECT_WILLOW = 10,
    OBJECT_DEAD_TREE = 11,
    OBJECT_CACTUS = 12,
    OBJECT_COPPICE = 13,
    OBJECT_COPPICE_CUT = 14,
    OBJECT_STUMP = 15,
    OBJECT_LOG = 16,
    OBJECT_BUSH = 17,
    OBJECT_BERRY_BUSH = 18,
    OBJECT_PICKED_BUSH = 19,
    OBJECT_DRY_SHRUB = 20,
    OBJECT_FLOWERS = 21,
    OBJECT_TUFT = 22,
    OBJECT_FERN = 23,
    OBJECT_HEATHER = 24,
    OBJECT_REEDS = 25,
    OBJECT_LILIES = 26,
    OBJECT_MUSHROOMS = 27,
    OBJECT_SHELLS = 28,
    OBJECT_LEAVES = 29,
    OBJECT_BONES = 30,
    OBJECT_SNOWDRIFT = 31,
    OBJECT_PEBBLES = 32,
    OBJECT_ROCK = 33,
    OBJECT_BOULDER = 34,
    OBJECT_SEA_ROCK = 35,
    OBJECT_CRYSTAL = 36,
    OBJECT_STALAGMITE = 37,
    OBJECT_GLOWCAP = 38,
    OBJECT_FORD = 39,
    OBJECT_BRIDGE = 40,
    OBJECT_PAVING = 41,
    OBJECT_PATH = 42,
    OBJECT_CAMPFIRE = 43,
    OBJECT_TORCH = 44,
    OBJECT_SIGN = 45,
    OBJECT_SIGNPOST = 46,
    OBJECT_CHEST = 47,
    OBJECT_OPEN_CHEST = 48,
    OBJECT_PILLAR = 49,
    OBJECT_BROKEN_PILLAR = 50,
    OBJECT_WALL = 51,
    OBJECT_FENCE = 52,
    OBJECT_BARREL = 53,
    OBJECT_STANDING_STONE = 54,
    OBJECT_TENT = 55,
    OBJECT_BEACON = 56,
    OBJECT_LIT_BEACON = 57,
    OBJECT_CAVE_MOUTH = 58,
    OBJECT_ALTAR = 59,
    OBJECT_RUNESTONE = 60,
    OBJECT_WRECK = 61,
    OBJECT_HUT = 62,
    OBJECT_WELL = 63,
    OBJECT_GREAT_TREE = 64,
    OBJECT_SHRINE = 65,
    OBJECT_LOOKOUT = 66,
    OBJECT_OBELISK = 67,
    OBJECT_STATUE = 68,
    OBJECT_LADDER = 69,
    OBJECT_STAIRS = 70,
    OBJECT_DOOR = 71,
    OBJECT_OPEN_DOOR = 72,
    OBJECT_KEY = 73,
    OBJECT_HEARTH = 74,
    OBJECT_GARDEN_BED = 75,
    OBJECT_TIMBER_WALL = 76,
    OBJECT_BIRCH_WALL = 77,
    OBJECT_PINE_WALL = 78,
    OBJECT_MAPLE_WALL = 79,
    OBJECT_CHERRY_WALL = 80,
    OBJECT_BRICK_WALL = 81,
    OBJECT_STONE_WALL = 82,
    OBJECT_HOUSE_DOOR = 83,
    OBJECT_WINDOW = 84,
    OBJECT_GLASS_WINDOW = 85,
    OBJECT_STAINED_WINDOW = 86,
    OBJECT_RAIL_FENCE = 87,
    OBJECT_PICKET_FENCE = 88,
    OBJECT_DRY_WALL = 89,
    OBJECT_HEDGE = 90,
    OBJECT_GATE = 91,
    OBJECT_JETTY = 92,
    OBJECT_LAMP_POST = 93,
    OBJECT_PAPER_LANTERN = 94,
    OBJECT_PUMPKIN_LANTERN = 95,
    OBJECT_STAR_LAMP = 96,
    OBJECT_MOON_LAMP = 97,
    OBJECT_STOVE = 98,
    OBJECT_HEARTHSTONE = 99,
    OBJECT_BED = 100,
    OBJECT_TABLE = 101,
    OBJECT_CHAIR = 102,
    OBJECT_BENCH = 103,
    OBJECT_BOOKCASE = 104,
    OBJECT_DRESSER = 105,
    OBJECT_RELIC_SHELF = 106,
    OBJECT_FISH_TANK = 107,
    OBJECT_HAMMOCK = 108,
    OBJECT_FLOWER_POT = 109,
    OBJECT_CLOCK = 110,
    OBJECT_SCARECROW = 111,
    OBJECT_BEEHIVE = 112,
    OBJECT_BIRD_BATH = 113,
    OBJECT_WIND_CHIME = 114,
    OBJECT_BANNER = 115,
    OBJECT_TOADSTOOL = 116,
    OBJECT_PARASOL = 117,
    OBJECT_MARKET_STALL = 118,
    OBJECT_COUNT
} ObjectId;

enum { OBJECTS_OF_THE_LAND = OBJECT_HEARTH + 1, LETTER_MADE = '5' };

typedef enum {
    TRAIT_SOLID = 1 << 0,
    TRAIT_FLAT = 1 << 1,     /* drawn with the ground, under whatever stands */
    TRAIT_SCENERY = 1 << 2,  /* can be built over */
    TRAIT_DECK = 1 << 3,     /* carries a walker over water */
    TRAIT_QUICK = 1 << 4,    /* faster underfoot */
    TRAIT_DOORSTEP = 1 << 5, /* travellers are set down just south of it */
    TRAIT_ENTRANCE = 1 << 6, /* walking north into it uses it */
    TRAIT_ENCLOSES = 1 << 7, /* a wall, door or window: a ring of them is roofed */
} Trait;

typedef struct {
    const char *name;
    SpriteId sprite;
    Verb verb;
    Stack yield;
    ObjectId leaves; /* what stands there after it is used */
    uint16_t regrow_seconds;
    uint16_t traits;
    char letter;   /* in `tiles` and in templates; all that is not of the land shares LETTER_MADE */
    uint8_t light; /* radius in pixels */
    uint8_t width, depth; /* tiles, where more than one: see object_footprint */
} ObjectInfo;

/* Tiles from an object's own, ends included. Its own is in the bottom row, at or just left of the
 * middle; the sprite stands on the middle of that row. */
typedef struct {
    int32_t left, right, top;
} Footprint;

extern const ObjectInfo OBJECTS[OBJECT_COUNT];

static inline bool object_has(ObjectId object, Trait trait) {
    return (OBJECTS[object].traits & trait) != 0;
}

static inline bool object_is_tree(ObjectId object) {
    return OBJECTS[object].leaves == OBJECT_STUMP;
}

Footprint object_footprint(ObjectId object);
