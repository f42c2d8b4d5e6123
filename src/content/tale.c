#include "content/tale.h"

/* clang-format off */
const char *const CASTS[SCENE_COUNT] = {
    [SCENE_NONE] = "",
    [SCENE_MEETING] = "ww?w",
    [SCENE_LIT_1] = "wNww",
    [SCENE_WREN_ASKS] = "wNw",
    [SCENE_WREN_THANKS] = "NLL",
    [SCENE_AT_2] = "www",
    [SCENE_LIT_2] = "ww?ww",
    [SCENE_WREN_BETS] = "ww",
    [SCENE_AT_3] = "wwww",
    [SCENE_LIT_3] = "Ntwttt",
    [SCENE_TULL_ASKS] = "ttt",
    [SCENE_TULL_THANKS] = "NNt?",
    [SCENE_AT_4] = "www",
    [SCENE_LOG_1] = "NLL",
    [SCENE_MORE_4] = "ww?w",
    [SCENE_FIND_MINUTES] = "NNN",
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
    [SCENE_FIND_LABEL] = "NN",
    [SCENE_LIT_6] = "pwpp?",
    [SCENE_PERPETUA_ASKS] = "pp",
    [SCENE_PERPETUA_THANKS] = "ppp",
    [SCENE_AT_7] = "wwww",
    [SCENE_FIND_WALL_1] = "NNN",
    [SCENE_LOG_4] = "LL",
    [SCENE_FIND_COMPASS] = "NN",
    [SCENE_MORE_7] = "ww",
    [SCENE_MORE_7_WET] = "www",
    [SCENE_TULL_AGAIN] = "ttt",
    [SCENE_TULL_AGAIN_THANKS] = "tt",
    [SCENE_LIT_7] = "mwm?m",
    [SCENE_MARISOL_ASKS] = "mm",
    [SCENE_MARISOL_THANKS] = "NNN",
    [SCENE_AT_8] = "www",
    [SCENE_FIND_WALL_2] = "NNN",
    [SCENE_LOG_5] = "LL",
    [SCENE_MORE_8] = "ww",
    [SCENE_SORREL_AGAIN] = "ss",
    [SCENE_SORREL_AGAIN_THANKS] = "Nss?",
    [SCENE_LIT_8] = "ww?w",
    [SCENE_WREN_RUNS] = "ww",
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
    [SCENE_FIND_WALL_3] = "NNN",
    [SCENE_LOG_7] = "LL",
    [SCENE_MORE_10] = "www",
    [SCENE_PERPETUA_AGAIN] = "pp",
    [SCENE_PERPETUA_AGAIN_THANKS] = "ppp",
    [SCENE_FIND_HEIGHTS] = "NNN",
    [SCENE_LIT_10] = "www?",
    [SCENE_WREN_TRIES] = "ww",
    [SCENE_WREN_TRIED] = "NNN",
    [SCENE_AT_11] = "ww",
    [SCENE_LOG_8] = "LL",
    [SCENE_MORE_11] = "www",
    [SCENE_MARISOL_AGAIN] = "mm",
    [SCENE_MARISOL_AGAIN_THANKS] = "mNm",
    [SCENE_LIT_11] = "w?w",
    [SCENE_WREN_RINGS] = "ww",
    [SCENE_WREN_RANG] = "NN",
    [SCENE_AT_12] = "www",
    [SCENE_LOG_9] = "LL",
    [SCENE_FIND_OATH] = "NLL",
    [SCENE_MORE_12] = "ww",
    [SCENE_QUILL_AGAIN] = "qq",
    [SCENE_QUILL_AGAIN_THANKS] = "qq",
    [SCENE_LAST_FLAME] = "ww",
    [SCENE_LAST_FLAME_WET] = "www",
    [SCENE_LIT_12] = "Nww",
    [SCENE_AT_TREE] = "www",
    [SCENE_ENDING] = "NawawNNa?aawa",
};

#define TROUBLE(what, how, ...) {.need = NEED_##what, .errand = ERRAND_##how, __VA_ARGS__}
#define WREN(need, errand) TROUBLE(need, errand, .source = FROM_WREN)
#define FIND(need, errand, scene) TROUBLE(need, errand, .find = SCENE_FIND_##scene)
#define HUT(need, errand) TROUBLE(need, errand, .source = FROM_HUT)
#define KEEPER(who, need, errand) \
    TROUBLE(need, errand, .source = FROM_KEEPER, .keeper = KEEPER_##who)
#define PLAIN_LENS WREN(LENS, VAULT)
#define SCENES(tower, page) \
    {SCENE_AT_##tower, SCENE_MORE_##tower}, SCENE_LOG_##page, SCENE_LIT_##tower
#define HOME(who, need, errand) \
    {KEEPER_##who, NEED_##need, ERRAND_##errand, SCENE_##who##_ASKS, SCENE_##who##_THANKS}
#define NEXT(need, errand, asks, thanks) \
    {KEEPER_WREN, NEED_##need, ERRAND_##errand, SCENE_##asks, SCENE_##thanks}

const TowerInfo TOWER_PARTS[TOWERS] = {
    {{SCENE_MEETING}, .lit = SCENE_LIT_1, .sequel = HOME(WREN, BOOK, PAGES)},
    {{SCENE_AT_2}, SCENE_NONE, SCENE_LIT_2,
        {{WREN(EMBER, CELLAR)}},
        NEXT(ROPE, RACE, WREN_BETS, NONE), false},
    {{SCENE_AT_3}, SCENE_NONE, SCENE_LIT_3,
        {{WREN(KEY, VAULT), WREN(WICK, MEADOW)}},
        HOME(TULL, HATCH, HOUSE), false},
    {SCENES(4, 1),
        {{PLAIN_LENS, WREN(OIL, LAMPS)},
         {FIND(KEY, CHART, MINUTES), HUT(ROPE, FLOCK)}},
        HOME(SORREL, WICK, TRAIL), false},
    {SCENES(5, 2),
        {{HUT(KEEPER, SEEK), WREN(BELLOWS, FRIEND), PLAIN_LENS},
         {WREN(ROPE, STRINGS), HUT(BELL, BELLS)}},
        HOME(OSK, FIRE_IRON, SKETCH), false},
    {SCENES(6, 3),
        {{WREN(BOOK, PAGES), HUT(OIL, FISH), PLAIN_LENS},
         {FIND(HATCH, SURVEY, LABEL), HUT(WICK, MEADOW)}},
        HOME(PERPETUA, KEY, CHART), true},
    {SCENES(7, 4),
        {{FIND(LENS, VAULT, WALL_1), HUT(OIL, FRIEND), FIND(COMPASS, FLOCK, COMPASS)},
         {KEEPER(TULL, ROPE, STRINGS), WREN(FLAME, FLAME)}},
        HOME(MARISOL, ROPE, LETTER), false},
    {SCENES(8, 5),
        {{WREN(OIL, REGATTA), FIND(LENS, VAULT, WALL_2), HUT(WICK, LAMPS)},
         {KEEPER(SORREL, BELL, HOUSE), HUT(KEY, CHART)}},
        NEXT(FIRE_IRON, RACE, WREN_RUNS, NONE), false},
    {SCENES(9, 6),
        {{HUT(KEEPER, SEEK), HUT(OIL, FLOCK), PLAIN_LENS},
         {KEEPER(OSK, WICK, FISH), WREN(HATCH, BELLS)}},
        HOME(QUILL, BELL, POSTCARD), true},
    {SCENES(10, 7),
        {{HUT(FIRE_IRON, MEADOW), FIND(LENS, VAULT, WALL_3), HUT(WICK, FRIEND)},
         {KEEPER(PERPETUA, KEY, SKETCH), FIND(BOOK, CHART, HEIGHTS)}},
        NEXT(BELLOWS, LAMPS, WREN_TRIES, WREN_TRIED), false},
    {SCENES(11, 8),
        {{HUT(HATCH, STRINGS), WREN(STAIR, STAIR), PLAIN_LENS},
         {KEEPER(MARISOL, OIL, POSTCARD), WREN(KEY, REGATTA)}},
        NEXT(BELL, BELLS, WREN_RINGS, WREN_RANG), false},
    {{SCENE_AT_12, SCENE_MORE_12, SCENE_LAST_FLAME}, SCENE_LOG_9, SCENE_LIT_12,
        {{FIND(KEY, CHART, OATH), HUT(WICK, MEADOW), PLAIN_LENS},
         {KEEPER(QUILL, HATCH, TRAIL), WREN(OIL, STRINGS)},
         {WREN(FLAME, FLAME)}},
        .gives_bearing = true},
};

const SceneId WITHOUT_FLAME[SCENE_COUNT] = {
    [SCENE_MORE_7] = SCENE_MORE_7_WET,
    [SCENE_LAST_FLAME] = SCENE_LAST_FLAME_WET,
};

#define PART(who, found) \
    [KEEPER_##who] = {SCENE_##who##_AGAIN, SCENE_##who##_AGAIN_THANKS, SCENE_##found}

const KeeperPart KEEPER_PARTS[KEEPER_COUNT] = {
    PART(TULL, NONE),     PART(SORREL, NONE),  PART(OSK, OSK_FOUND),
    PART(PERPETUA, NONE), PART(MARISOL, NONE), PART(QUILL, QUILL_FOUND),
};
/* clang-format on */

KeeperId keeper_of_initial(char letter) {
    KeeperId keeper = 0;
    while (keeper < KEEPER_COUNT && KEEPERS[keeper].name[0] - 'A' != letter - 'a') {
        keeper++;
    }
    return keeper;
}
