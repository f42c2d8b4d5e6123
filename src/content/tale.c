#include "content/tale.h"

/* clang-format off */
const char *const CASTS[SCENE_COUNT] = {
    [SCENE_NONE] = "",
    [SCENE_MEETING] = "ww?w",
    [SCENE_LIT_1] = "wNww",
    [SCENE_LIT_2] = "ww?w",
    [SCENE_LIT_3] = "Ntwttt",
    [SCENE_TULL_ASKS] = "tt",
    [SCENE_TULL_THANKS] = "Nt?",
    [SCENE_AT_4] = "ww",
    [SCENE_LOG_1] = "NLL",
    [SCENE_LIT_4] = "sws?s",
    [SCENE_SORREL_ASKS] = "ss",
    [SCENE_SORREL_THANKS] = "sNss",
    [SCENE_AT_5] = "ww",
    [SCENE_OSK_FOUND] = "o?oo",
    [SCENE_LOG_2] = "LL",
    [SCENE_LIT_5] = "owooN",
    [SCENE_OSK_ASKS] = "oo",
    [SCENE_OSK_THANKS] = "oooo",
    [SCENE_AT_6] = "ww",
    [SCENE_LOG_3] = "LL",
    [SCENE_LIT_6] = "pwpp?",
    [SCENE_PERPETUA_ASKS] = "pp",
    [SCENE_PERPETUA_THANKS] = "ppp",
    [SCENE_AT_7] = "ww",
    [SCENE_LOG_4] = "LL",
    [SCENE_LIT_7] = "mwm?m",
    [SCENE_MARISOL_ASKS] = "mm",
    [SCENE_MARISOL_THANKS] = "NNN",
    [SCENE_AT_8] = "ww",
    [SCENE_LOG_5] = "LL",
    [SCENE_LIT_8] = "ww?w",
    [SCENE_AT_9] = "ww",
    [SCENE_QUILL_FOUND] = "qq?",
    [SCENE_LOG_6] = "LL",
    [SCENE_LIT_9] = "qqwqq",
    [SCENE_QUILL_ASKS] = "qq",
    [SCENE_QUILL_THANKS] = "qqq",
    [SCENE_AT_10] = "ww",
    [SCENE_LOG_7] = "LL",
    [SCENE_LIT_10] = "www?",
    [SCENE_AT_11] = "ww",
    [SCENE_LOG_8] = "LL",
    [SCENE_LIT_11] = "w?w",
    [SCENE_AT_12] = "ww",
    [SCENE_LOG_9] = "LL",
    [SCENE_LIT_12] = "Nww",
    [SCENE_AT_TREE] = "www",
    [SCENE_ENDING] = "NawawNNa?aawa",
};

#define WREN(need, errand) {NEED_##need, ERRAND_##errand, FROM_WREN}
#define HUT(need, errand) {NEED_##need, ERRAND_##errand, FROM_HUT}
#define LENS WREN(LENS, VAULT)

const TowerInfo TOWER_PARTS[TOWERS] = {
    {.arrival = SCENE_MEETING, .lit = SCENE_LIT_1},
    {.lit = SCENE_LIT_2},
    {.lit = SCENE_LIT_3},
    {SCENE_AT_4, SCENE_LOG_1, SCENE_LIT_4,
        {LENS, WREN(STAIR, STAIR), HUT(OIL, LETTER)}, false},
    {SCENE_AT_5, SCENE_LOG_2, SCENE_LIT_5,
        {LENS, HUT(KEEPER, SEEK), WREN(BELLOWS, CELLAR)}, false},
    {SCENE_AT_6, SCENE_LOG_3, SCENE_LIT_6,
        {LENS, WREN(OIL, FISH), HUT(WICK, BRIDGE)}, true},
    {SCENE_AT_7, SCENE_LOG_4, SCENE_LIT_7,
        {LENS, HUT(BELLOWS, POSTCARD), WREN(FLAME, FLAME)}, false},
    {SCENE_AT_8, SCENE_LOG_5, SCENE_LIT_8,
        {LENS, WREN(KEY, CELLAR), HUT(WICK, BRING)}, false},
    {SCENE_AT_9, SCENE_LOG_6, SCENE_LIT_9,
        {LENS, HUT(KEEPER, SEEK), WREN(OIL, CELLAR), WREN(HATCH, RIDDLE)}, true},
    {SCENE_AT_10, SCENE_LOG_7, SCENE_LIT_10,
        {LENS, WREN(FIRE_IRON, SKETCH), HUT(ROPE, STRAY)}, false},
    {SCENE_AT_11, SCENE_LOG_8, SCENE_LIT_11,
        {LENS, WREN(WICK, CELLAR), HUT(KEY, RIDDLE), HUT(BELL, LETTER)}, false},
    {SCENE_AT_12, SCENE_LOG_9, SCENE_LIT_12,
        {LENS, WREN(BELLOWS, CELLAR), HUT(FIRE_IRON, SKETCH), WREN(FLAME, FLAME)}, true},
};

const KeeperPart KEEPER_PARTS[KEEPER_COUNT] = {
    [KEEPER_TULL] = {NEED_HATCH, ERRAND_BRING, SCENE_TULL_ASKS, SCENE_TULL_THANKS, SCENE_NONE},
    [KEEPER_SORREL] = {NEED_WICK, ERRAND_STRAY, SCENE_SORREL_ASKS, SCENE_SORREL_THANKS, SCENE_NONE},
    [KEEPER_OSK] = {NEED_FIRE_IRON, ERRAND_SKETCH, SCENE_OSK_ASKS, SCENE_OSK_THANKS,
        SCENE_OSK_FOUND},
    [KEEPER_PERPETUA] = {NEED_KEY, ERRAND_RIDDLE, SCENE_PERPETUA_ASKS, SCENE_PERPETUA_THANKS,
        SCENE_NONE},
    [KEEPER_MARISOL] = {NEED_ROPE, ERRAND_LETTER, SCENE_MARISOL_ASKS, SCENE_MARISOL_THANKS,
        SCENE_NONE},
    [KEEPER_QUILL] = {NEED_BELL, ERRAND_POSTCARD, SCENE_QUILL_ASKS, SCENE_QUILL_THANKS,
        SCENE_QUILL_FOUND},
};
/* clang-format on */

KeeperId keeper_of_initial(char letter) {
    KeeperId keeper = 0;
    while (keeper < KEEPER_COUNT && KEEPERS[keeper].name[0] - 'A' != letter - 'a') {
        keeper++;
    }
    return keeper;
}
