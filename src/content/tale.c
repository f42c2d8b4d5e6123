#include "content/tale.h"

/* clang-format off */
const char *const CASTS[SCENE_COUNT] = {
    [SCENE_NONE] = "",
    [SCENE_MEETING] = "ww?w",
    [SCENE_LIT_1] = "wNww",
    [SCENE_WREN_ASKS] = "wNw",
    [SCENE_WREN_THANKS] = "NLL",
    [SCENE_LIT_2] = "ww?w",
    [SCENE_AT_3] = "www",
    [SCENE_LIT_3] = "Ntwttt",
    [SCENE_TULL_ASKS] = "ttt",
    [SCENE_TULL_THANKS] = "Nt?",
    [SCENE_AT_4] = "www",
    [SCENE_LOG_1] = "NLL",
    [SCENE_MORE_4] = "ww",
    [SCENE_LIT_4] = "sws?s",
    [SCENE_SORREL_ASKS] = "ss",
    [SCENE_SORREL_THANKS] = "sNss",
    [SCENE_AT_5] = "www",
    [SCENE_OSK_FOUND] = "o?oo",
    [SCENE_LOG_2] = "LL",
    [SCENE_MORE_5] = "ww",
    [SCENE_LIT_5] = "owooN",
    [SCENE_OSK_ASKS] = "oo",
    [SCENE_OSK_THANKS] = "oooo",
    [SCENE_AT_6] = "www",
    [SCENE_LOG_3] = "LL",
    [SCENE_MORE_6] = "w?w",
    [SCENE_LIT_6] = "pwpp?",
    [SCENE_PERPETUA_ASKS] = "pp",
    [SCENE_PERPETUA_THANKS] = "ppp",
    [SCENE_AT_7] = "ww",
    [SCENE_LOG_4] = "LL",
    [SCENE_MORE_7] = "ww",
    [SCENE_TULL_AGAIN] = "ttt",
    [SCENE_TULL_AGAIN_THANKS] = "tt",
    [SCENE_LIT_7] = "mwm?m",
    [SCENE_MARISOL_ASKS] = "mm",
    [SCENE_MARISOL_THANKS] = "NNN",
    [SCENE_AT_8] = "www",
    [SCENE_LOG_5] = "LL",
    [SCENE_MORE_8] = "ww",
    [SCENE_SORREL_AGAIN] = "ss",
    [SCENE_SORREL_AGAIN_THANKS] = "ss?",
    [SCENE_LIT_8] = "ww?w",
    [SCENE_AT_9] = "ww",
    [SCENE_QUILL_FOUND] = "qq?",
    [SCENE_LOG_6] = "LL",
    [SCENE_MORE_9] = "www",
    [SCENE_OSK_AGAIN] = "ooo",
    [SCENE_OSK_AGAIN_THANKS] = "o?o",
    [SCENE_LIT_9] = "qqwqq",
    [SCENE_QUILL_ASKS] = "qq",
    [SCENE_QUILL_THANKS] = "qqq",
    [SCENE_AT_10] = "ww",
    [SCENE_LOG_7] = "LL",
    [SCENE_MORE_10] = "ww",
    [SCENE_PERPETUA_AGAIN] = "pp",
    [SCENE_PERPETUA_AGAIN_THANKS] = "ppp",
    [SCENE_LIT_10] = "www?",
    [SCENE_AT_11] = "ww",
    [SCENE_LOG_8] = "LL",
    [SCENE_MORE_11] = "www",
    [SCENE_MARISOL_AGAIN] = "mm",
    [SCENE_MARISOL_AGAIN_THANKS] = "mNm",
    [SCENE_LIT_11] = "w?w",
    [SCENE_AT_12] = "ww",
    [SCENE_LOG_9] = "LL",
    [SCENE_MORE_12] = "www",
    [SCENE_QUILL_AGAIN] = "qq",
    [SCENE_QUILL_AGAIN_THANKS] = "qq",
    [SCENE_LIT_12] = "Nww",
    [SCENE_AT_TREE] = "www",
    [SCENE_ENDING] = "NawawNNa?aawa",
};

#define WREN(need, errand) {NEED_##need, ERRAND_##errand, FROM_WREN, KEEPER_WREN}
#define HUT(need, errand) {NEED_##need, ERRAND_##errand, FROM_HUT, KEEPER_WREN}
#define KEEPER(who, need, errand) {NEED_##need, ERRAND_##errand, FROM_KEEPER, KEEPER_##who}
#define LENS WREN(LENS, VAULT)
#define SCENES(tower, page) \
    SCENE_AT_##tower, SCENE_LOG_##page, SCENE_MORE_##tower, SCENE_LIT_##tower

const TowerInfo TOWER_PARTS[TOWERS] = {
    {.arrival = SCENE_MEETING, .lit = SCENE_LIT_1},
    {.lit = SCENE_LIT_2},
    {.arrival = SCENE_AT_3, .lit = SCENE_LIT_3,
     .troubles = {WREN(KEY, CELLAR), WREN(WICK, FLOCK)}},
    {SCENES(4, 1), {LENS, WREN(OIL, LAMPS), HUT(ROPE, POSTCARD),
        WREN(KEY, RACE), HUT(BELL, BELLS), WREN(STAIR, STAIR)}, false},
    {SCENES(5, 2), {LENS, HUT(KEEPER, SEEK), WREN(BELLOWS, FRIEND),
        HUT(ROPE, BRIDGE), WREN(KEY, RIDDLE), HUT(OIL, FLOCK)}, false},
    {SCENES(6, 3), {LENS, WREN(OIL, FISH), WREN(BOOK, PAGES),
        WREN(HATCH, SURVEY), HUT(BELL, BELLS), HUT(WICK, SOW)}, true},
    {SCENES(7, 4), {LENS, HUT(BELLOWS, RACE), WREN(OIL, LAMPS),
        KEEPER(TULL, ROPE, BRIDGE), HUT(WICK, TRAIL), WREN(FLAME, FLAME)}, false},
    {SCENES(8, 5), {LENS, WREN(KEY, CELLAR), WREN(OIL, REGATTA),
        KEEPER(SORREL, BELL, HOUSE), HUT(WICK, FLOCK), HUT(HATCH, SURVEY)}, false},
    {SCENES(9, 6), {LENS, HUT(KEEPER, SEEK), WREN(OIL, LAMPS),
        KEEPER(OSK, WICK, FISH), HUT(KEY, FRIEND), WREN(HATCH, BELLS)}, true},
    {SCENES(10, 7), {LENS, WREN(FIRE_IRON, SURVEY), HUT(ROPE, TRAIL),
        KEEPER(PERPETUA, KEY, SKETCH), HUT(OIL, RACE), WREN(BOOK, PAGES)}, false},
    {SCENES(11, 8), {LENS, WREN(WICK, CELLAR), HUT(BELL, FLOCK),
        KEEPER(MARISOL, OIL, POSTCARD), WREN(KEY, REGATTA), HUT(ROPE, FRIEND)}, false},
    {SCENES(12, 9), {LENS, WREN(BELLOWS, SURVEY), WREN(BELL, BELLS),
        KEEPER(QUILL, HATCH, TRAIL), WREN(OIL, LAMPS), WREN(FLAME, FLAME)}, true},
};

#define PART(who, need, errand, found) \
    [KEEPER_##who] = {NEED_##need, ERRAND_##errand, SCENE_##who##_ASKS, SCENE_##who##_THANKS, \
                      SCENE_##who##_AGAIN, SCENE_##who##_AGAIN_THANKS, SCENE_##found}

const KeeperPart KEEPER_PARTS[KEEPER_COUNT] = {
    [KEEPER_WREN] = {NEED_BOOK, ERRAND_PAGES, .asks = SCENE_WREN_ASKS, .thanks = SCENE_WREN_THANKS},
    PART(TULL, HATCH, HOUSE, NONE),
    PART(SORREL, WICK, TRAIL, NONE),
    PART(OSK, FIRE_IRON, SKETCH, OSK_FOUND),
    PART(PERPETUA, KEY, RIDDLE, NONE),
    PART(MARISOL, ROPE, LETTER, NONE),
    PART(QUILL, BELL, POSTCARD, QUILL_FOUND),
};
/* clang-format on */

KeeperId keeper_of_initial(char letter) {
    KeeperId keeper = 0;
    while (keeper < KEEPER_COUNT && KEEPERS[keeper].name[0] - 'A' != letter - 'a') {
        keeper++;
    }
    return keeper;
}
