#include "content/errands.h"

/* clang-format off */
#define ROW(id, name, sprite, other, ...) \
    [ERRAND_##id] = {.title = (name), .icon = SPRITE_##sprite, .told = SAY_TOLD_##id, \
                     .brief = SAY_BRIEF_##id, .instead = ERRAND_##other, __VA_ARGS__}
#define FAVOUR(id, name, sprite, other, ...) \
    ROW(id, name, sprite, other, .asked = SAY_ASKED_##id, __VA_ARGS__)
#define PLAY(id, name, sprite, other, needs) \
    FAVOUR(id, name, sprite, other, .tool = ITEM_##needs, .game = GAME_##id)
#define WITH(needs) .tool = ITEM_##needs

const ErrandInfo ERRANDS[ERRAND_KIND_COUNT] = {
    FAVOUR(LETTER, "A letter", ICON_JOURNAL, TRAIL, WITH(NONE)),
    FAVOUR(BRING, "Something to fetch", ICON_BAG, SURVEY, WITH(NONE)),
    FAVOUR(STRAY, "A stray", ICON_BERRIES, TRAIL, WITH(NONE)),
    FAVOUR(POSTCARD, "A postcard", ICON_POSTCARD, PAGES, WITH(NONE)),
    FAVOUR(BRIDGE, "A bridge", ICON_BRIDGE, RACE, WITH(NONE)),
    FAVOUR(SKETCH, "A sketch", ICON_SPADE, RIDDLE, WITH(SPADE), .unpointed = true),
    FAVOUR(RIDDLE, "A riddle", ICON_KEY, SURVEY, .unpointed = true),
    FAVOUR(FISH, "Fish to catch", ICON_FISH, LAMPS, WITH(ROD), .unpointed = true),
    PLAY(PAGES, "Loose pages", ICON_GAME_PAGES, RACE, NONE),
    PLAY(FLOCK, "A flock to fold", ICON_GAME_FLOCK, RACE, NONE),
    PLAY(LAMPS, "Lamps to light", ICON_GAME_LAMPS, RACE, NONE),
    PLAY(SURVEY, "A survey", ICON_GAME_SURVEY, RACE, NONE),
    PLAY(BELLS, "A peal of bells", ICON_GAME_BELLS, RACE, NONE),
    PLAY(RACE, "A race", ICON_GAME_RACE, TRAIL, NONE),
    PLAY(REGATTA, "A regatta", ICON_GAME_REGATTA, RACE, SAIL),
    PLAY(TRAIL, "A trail to follow", ICON_GAME_TRAIL, CELLAR, NONE),
    PLAY(MEADOW, "A meadow to mow", ICON_GAME_MEADOW, STRINGS, NONE),
    PLAY(STRINGS, "Lanterns to string", ICON_GAME_STRINGS, BELLS, NONE),
    FAVOUR(SOW, "A row to sow", ICON_CARROT_SEEDS, FLOCK, WITH(SPADE)),
    FAVOUR(FRIEND, "A friend to make", ICON_BERRIES, TRAIL, WITH(NONE)),
    [ERRAND_CHART] = {"A chart", SPRITE_ICON_CHART, SAY_ASKED_CHART, SAY_TOLD_CHART,
                      .instead = ERRAND_STRINGS, WITH(BOAT)}, /* it words its own pointer */
    FAVOUR(SEEK, "A keeper astray", MARK_PLAYER, CELLAR, WITH(NONE)),
    ROW(STAIR, "A broken stair", ICON_STONE, SURVEY, WITH(PICK)),
    ROW(HOUSE, "A room to build", ICON_HAMMER, CELLAR, WITH(HAMMER)),
    ROW(VAULT, "Down in a vault", ICON_PUZZLES, CELLAR, WITH(NONE)),
    ROW(CELLAR, "Down in the cellar", ICON_PUZZLES, CELLAR, WITH(NONE)),
    ROW(FLAME, "A flame to carry", ICON_EMBER, BELLS, WITH(NONE)),
    ROW(RUMOUR, "A rumour", ICON_MAP, CELLAR, WITH(NONE)),
};

#define MENDED(id) [ERRAND_##id] = SAY_MENDED_##id

const SentenceId MENDINGS[ERRAND_KIND_COUNT] = {
    MENDED(CELLAR), MENDED(PAGES), MENDED(FLOCK), MENDED(LAMPS), MENDED(SURVEY), MENDED(BELLS),
    MENDED(RACE), MENDED(REGATTA), MENDED(TRAIL), MENDED(FRIEND), MENDED(RIDDLE), MENDED(FLAME),
    MENDED(MEADOW), MENDED(STRINGS), MENDED(CHART),
};

const SentenceId NEEDS[NEED_COUNT] = {
    [NEED_LENS] = SAY_NEED_LENS,
    [NEED_OIL] = SAY_NEED_OIL,
    [NEED_WICK] = SAY_NEED_WICK,
    [NEED_KEY] = SAY_NEED_KEY,
    [NEED_FIRE_IRON] = SAY_NEED_FIRE_IRON,
    [NEED_STAIR] = SAY_NEED_STAIR,
    [NEED_FLAME] = SAY_NEED_FLAME,
    [NEED_KEEPER] = SAY_NEED_KEEPER,
    [NEED_HATCH] = SAY_NEED_HATCH,
    [NEED_ROPE] = SAY_NEED_ROPE,
    [NEED_BELL] = SAY_NEED_BELL,
    [NEED_BELLOWS] = SAY_NEED_BELLOWS,
    [NEED_BOOK] = SAY_NEED_BOOK,
    [NEED_COMPASS] = SAY_NEED_COMPASS,
    [NEED_EMBER] = SAY_NEED_EMBER,
};

const RiddleInfo RIDDLES[RIDDLE_COUNT] = {
    {OBJECT_OAK, SAY_RIDDLE_OAK},
    {OBJECT_BIRCH, SAY_RIDDLE_BIRCH},
    {OBJECT_PINE, SAY_RIDDLE_PINE},
    {OBJECT_APPLE_TREE, SAY_RIDDLE_APPLE_TREE},
    {OBJECT_WILLOW, SAY_RIDDLE_WILLOW},
    {OBJECT_PALM, SAY_RIDDLE_PALM},
    {OBJECT_CACTUS, SAY_RIDDLE_CACTUS},
    {OBJECT_DEAD_TREE, SAY_RIDDLE_DEAD_TREE},
    {OBJECT_BOULDER, SAY_RIDDLE_BOULDER},
    {OBJECT_LOG, SAY_RIDDLE_LOG},
    {OBJECT_BERRY_BUSH, SAY_RIDDLE_BERRY_BUSH},
    {OBJECT_MUSHROOMS, SAY_RIDDLE_MUSHROOMS},
    {OBJECT_BONES, SAY_RIDDLE_BONES},
    {OBJECT_STUMP, SAY_RIDDLE_STUMP},
};
/* clang-format on */
