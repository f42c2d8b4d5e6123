#include "content/objects.h"

#include "base/numbers.h"

/* clang-format off */
#define ROW(id, label, mark, ...) \
    [OBJECT_##id] = {.name = (label), .letter = (mark), .sprite = SPRITE_##id, __VA_ARGS__}
#define TREE .traits = TRAIT_SOLID, .verb = VERB_CHOP, .yield = {ITEM_WOOD, 2}, .leaves = OBJECT_STUMP
#define SOLID(use) .traits = TRAIT_SOLID, .verb = VERB_##use
#define WAY(use) .traits = (TRAIT_SOLID | TRAIT_DOORSTEP), .verb = VERB_##use
#define LOW .traits = (TRAIT_SCENERY | TRAIT_FLAT)

const ObjectInfo OBJECTS[OBJECT_COUNT] = {
    [OBJECT_NONE] = {.name = "nothing", .letter = ' ', .traits = TRAIT_SCENERY},
    [OBJECT_FOOTPRINT] = {.name = "footprint", .letter = 'x', .traits = TRAIT_SOLID},
    ROW(OAK, "oak", 'T', TREE),
    ROW(APPLE_TREE, "apple tree", 'A', TREE),
    ROW(MAPLE, "maple", 'M', TREE),
    ROW(BLOSSOM_TREE, "cherry tree", 'Q', TREE),
    ROW(BIRCH, "birch", 'I', TREE),
    ROW(PINE, "pine", 'P', TREE),
    ROW(SNOWY_PINE, "snowy pine", 'N', TREE),
    ROW(PALM, "palm", 'Y', TREE),
    ROW(WILLOW, "willow", 'W', TREE),
    ROW(DEAD_TREE, "dead tree", 'y', TREE),
    ROW(CACTUS, "cactus", '!', SOLID(CHOP), .yield = {ITEM_WOOD, 1}),
    ROW(COPPICE, "hazel", 'Z', SOLID(CHOP), .yield = {ITEM_WOOD, 3},
        .leaves = OBJECT_COPPICE_CUT, .regrow_seconds = 20),
    ROW(COPPICE_CUT, "cut hazel", 'z', SOLID(NONE)),
    ROW(STUMP, "stump", 'u', .traits = TRAIT_SCENERY),
    ROW(LOG, "log", 'l', SOLID(CHOP), .yield = {ITEM_WOOD, 2}),
    ROW(BUSH, "bush", 'b', SOLID(CHOP), .yield = {ITEM_WOOD, 1}),
    ROW(BERRY_BUSH, "berry bush", 'e', SOLID(PICK), .yield = {ITEM_BERRIES, 2},
        .leaves = OBJECT_PICKED_BUSH, .regrow_seconds = 120),
    ROW(PICKED_BUSH, "picked bush", 'c', SOLID(CHOP), .yield = {ITEM_WOOD, 1}),
    ROW(DRY_SHRUB, "dry shrub", 'd', .traits = TRAIT_SCENERY),
    ROW(FLOWERS, "flowers", 'f', LOW),
    ROW(TUFT, "grass tuft", '"', LOW),
    ROW(FERN, "fern", 'v', .traits = TRAIT_SCENERY),
    ROW(HEATHER, "heather", 'h', LOW),
    ROW(REEDS, "reeds", 'r', .traits = TRAIT_SCENERY),
    ROW(LILIES, "lilies", 'q', LOW),
    ROW(MUSHROOMS, "mushrooms", 'm', LOW),
    ROW(SHELLS, "shells", 's', LOW),
    ROW(LEAVES, "fallen leaves", '`', LOW),
    ROW(BONES, "bones", 'j', LOW),
    ROW(SNOWDRIFT, "snowdrift", 'n', LOW),
    ROW(PEBBLES, "pebbles", ';', LOW),
    ROW(ROCK, "loose rock", 'o', SOLID(PICK), .yield = {ITEM_STONE, 1}),
    ROW(BOULDER, "boulder", 'O', SOLID(MINE), .yield = {ITEM_STONE, 3}),
    ROW(SEA_ROCK, "sea rock", '0', SOLID(MINE), .yield = {ITEM_STONE, 1}),
    ROW(CRYSTAL, "crystal", 'V', SOLID(MINE), .yield = {ITEM_CRYSTAL, 1}, .light = 30),
    ROW(STALAGMITE, "stalagmite", 'a', SOLID(MINE), .yield = {ITEM_STONE, 2}),
    ROW(GLOWCAP, "glowcap", 'g', LOW, .light = 22),
    ROW(FORD, "ford", '-', .traits = TRAIT_DECK | TRAIT_FLAT),
    [OBJECT_BRIDGE] = {.name = "bridge", .letter = 'H', .sprite = SPRITE_BRIDGE_DECK,
        .traits = TRAIT_DECK | TRAIT_FLAT},
    /* Painted into the ground, so it has no sprite. */
    [OBJECT_PAVING] = {.name = "paving", .letter = '_', .traits = TRAIT_FLAT | TRAIT_QUICK},
    ROW(PATH, "path", 'p', .traits = TRAIT_FLAT | TRAIT_QUICK),
    ROW(CAMPFIRE, "campfire", 'F', SOLID(REST), .light = 84),
    ROW(TORCH, "torch", 't', SOLID(NONE), .light = 44),
    ROW(SIGN, "sign", 'i', SOLID(WRITE)),
    ROW(SIGNPOST, "signpost", '?', SOLID(READ)),
    ROW(CHEST, "chest", '$', SOLID(OPEN), .leaves = OBJECT_OPEN_CHEST),
    ROW(OPEN_CHEST, "open chest", '(', SOLID(NONE)),
    ROW(PILLAR, "pillar", '|', SOLID(NONE)),
    ROW(BROKEN_PILLAR, "broken pillar", '/', SOLID(NONE)),
    ROW(WALL, "old wall", 'w', SOLID(MINE), .yield = {ITEM_STONE, 2}),
    ROW(FENCE, "fence", '+', SOLID(CHOP), .yield = {ITEM_WOOD, 1}),
    ROW(BARREL, "barrel", '8', SOLID(CHOP), .yield = {ITEM_WOOD, 2}),
    ROW(STANDING_STONE, "standing stone", '1', SOLID(NONE)),
    ROW(TENT, "tent", 'E', SOLID(REST), .width = 3, .depth = 2),
    ROW(BEACON, "beacon", 'B', WAY(LIGHT), .leaves = OBJECT_LIT_BEACON, .width = 2, .depth = 2),
    ROW(LIT_BEACON, "lit beacon", '&', WAY(READ), .light = 118, .width = 2, .depth = 2),
    ROW(CAVE_MOUTH, "cave", 'C', .traits = TRAIT_SOLID | TRAIT_DOORSTEP | TRAIT_ENTRANCE,
        .verb = VERB_DESCEND),
    ROW(ALTAR, "altar", 'X', SOLID(VISIT), .width = 2),
    ROW(RUNESTONE, "runestone", 'R', SOLID(VISIT), .light = 26),
    ROW(WRECK, "wreck", 'K', SOLID(VISIT), .width = 5, .depth = 2),
    ROW(HUT, "hut", 'U', SOLID(VISIT), .light = 50, .width = 3, .depth = 2),
    ROW(WELL, "well", '@', SOLID(VISIT), .width = 2),
    ROW(GREAT_TREE, "great tree", 'G', SOLID(VISIT), .width = 3, .depth = 2),
    ROW(SHRINE, "shrine", 'S', SOLID(VISIT), .light = 40),
    ROW(LOOKOUT, "lookout", 'L', SOLID(VISIT), .width = 2, .depth = 2),
    ROW(OBELISK, "obelisk", 'J', SOLID(VISIT)),
    ROW(STATUE, "statue", '4', SOLID(VISIT), .width = 2),
    ROW(LADDER, "ladder", '<', WAY(ASCEND), .light = 56),
    ROW(STAIRS, "stairs", '>', .traits = TRAIT_SOLID | TRAIT_FLAT | TRAIT_DOORSTEP,
        .verb = VERB_DESCEND, .light = 26),
    ROW(DOOR, "door", 'D', SOLID(UNLOCK), .leaves = OBJECT_OPEN_DOOR),
    ROW(OPEN_DOOR, "open door", ')', .traits = 0),
    ROW(KEY, "key", 'k', SOLID(PICK), .yield = {ITEM_KEY, 1}, .light = 28),
    ROW(HEARTH, "ember hearth", '9', SOLID(KINDLE), .light = 96),
};
/* clang-format on */

Footprint object_footprint(ObjectId object) {
    int32_t width = MAX(OBJECTS[object].width, 1);
    int32_t depth = MAX(OBJECTS[object].depth, 1);
    return (Footprint){.left = -((width - 1) / 2), .right = width / 2, .top = 1 - depth};
}
