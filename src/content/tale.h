/* The Long Watch: its scenes, who speaks in them, and what each of its towers lacks. The words are
 * in words/tale.c. Saves hold the scenes' ids, which are in the order of the telling. */
#pragma once

#include "content/errands.h"
#include "content/people.h"

enum {
    TOWERS = 12,
    CHAPTERS = 4,
    CHAPTER_TOWERS = TOWERS / CHAPTERS,
    WAVES = 3, /* in which Wren tells of a tower's troubles, each once the last is mended */
    WAVE_TROUBLES = 3,
    SCENE_LINES_MAX = 20
};

typedef enum {
    SCENE_NONE = 0,
    SCENE_MEETING = 1,
    SCENE_LIT_1 = 2,
    SCENE_WREN_ASKS = 3,
    SCENE_WREN_THANKS = 4,
    SCENE_LIT_2 = 5,
    SCENE_WREN_BETS = 6,
    SCENE_AT_3 = 7,
    SCENE_LIT_3 = 8,
    SCENE_TULL_ASKS = 9,
    SCENE_TULL_THANKS = 10,
    SCENE_AT_4 = 11,
    SCENE_LOG_1 = 12,
    SCENE_MORE_4 = 13,
    SCENE_LIT_4 = 14,
    SCENE_SORREL_ASKS = 15,
    SCENE_SORREL_THANKS = 16,
    SCENE_AT_5 = 17,
    SCENE_OSK_FOUND = 18,
    SCENE_LOG_2 = 19,
    SCENE_MORE_5 = 20,
    SCENE_LIT_5 = 21,
    SCENE_OSK_ASKS = 22,
    SCENE_OSK_THANKS = 23,
    SCENE_AT_6 = 24,
    SCENE_LOG_3 = 25,
    SCENE_MORE_6 = 26,
    SCENE_LIT_6 = 27,
    SCENE_PERPETUA_ASKS = 28,
    SCENE_PERPETUA_THANKS = 29,
    SCENE_AT_7 = 30,
    SCENE_LOG_4 = 31,
    SCENE_MORE_7 = 32,
    SCENE_TULL_AGAIN = 33,
    SCENE_TULL_AGAIN_THANKS = 34,
    SCENE_LIT_7 = 35,
    SCENE_MARISOL_ASKS = 36,
    SCENE_MARISOL_THANKS = 37,
    SCENE_AT_8 = 38,
    SCENE_LOG_5 = 39,
    SCENE_MORE_8 = 40,
    SCENE_SORREL_AGAIN = 41,
    SCENE_SORREL_AGAIN_THANKS = 42,
    SCENE_LIT_8 = 43,
    SCENE_WREN_RUNS = 44,
    SCENE_AT_9 = 45,
    SCENE_QUILL_FOUND = 46,
    SCENE_LOG_6 = 47,
    SCENE_MORE_9 = 48,
    SCENE_OSK_AGAIN = 49,
    SCENE_OSK_AGAIN_THANKS = 50,
    SCENE_LIT_9 = 51,
    SCENE_QUILL_ASKS = 52,
    SCENE_QUILL_THANKS = 53,
    SCENE_AT_10 = 54,
    SCENE_LOG_7 = 55,
    SCENE_MORE_10 = 56,
    SCENE_PERPETUA_AGAIN = 57,
    SCENE_PERPETUA_AGAIN_THANKS = 58,
    SCENE_LIT_10 = 59,
    SCENE_WREN_TRIES = 60,
    SCENE_WREN_TRIED = 61,
    SCENE_AT_11 = 62,
    SCENE_LOG_8 = 63,
    SCENE_MORE_11 = 64,
    SCENE_MARISOL_AGAIN = 65,
    SCENE_MARISOL_AGAIN_THANKS = 66,
    SCENE_LIT_11 = 67,
    SCENE_WREN_RINGS = 68,
    SCENE_WREN_RANG = 69,
    SCENE_AT_12 = 70,
    SCENE_LOG_9 = 71,
    SCENE_MORE_12 = 72,
    SCENE_QUILL_AGAIN = 73,
    SCENE_QUILL_AGAIN_THANKS = 74,
    SCENE_LAST_FLAME = 75,
    SCENE_LIT_12 = 76,
    SCENE_AT_TREE = 77,
    SCENE_ENDING = 78,
    SCENE_COUNT
} SceneId;

/* A letter for each turn of a scene: a keeper's initial, or one of these. A choice has four lines:
 * the two things that the player may say, and the last speaker's answer to each. */
enum { CAST_NARRATOR = 'N', CAST_LOG = 'L', CAST_CHOICE = '?', CHOICE_LINES = 4 };

typedef enum { FROM_WREN, FROM_HUT, FROM_KEEPER } TroubleSource;

typedef struct {
    NeedId need;
    ErrandKind errand;
    TroubleSource source;
    KeeperId keeper;
} Trouble;

/* What is asked as a tower is lit, which the next one needs. */
typedef struct {
    KeeperId keeper;
    NeedId need;
    ErrandKind errand;
    SceneId asks, thanks;
} Sequel;

typedef struct {
    SceneId briefs[WAVES], log, lit;
    Trouble troubles[WAVES][WAVE_TROUBLES]; /* those with NEED_NONE come last */
    Sequel sequel;
    bool gives_bearing;
} TowerInfo;

typedef struct {
    SceneId asks_again, thanks_again; /* when a later tower sends the player back */
    SceneId found;                    /* if they have first to be sought */
} KeeperPart;

extern const char *const CASTS[SCENE_COUNT];
/* From 0. Beyond the last, towers have the troubles of the fourth and on, and no scenes. */
extern const TowerInfo TOWER_PARTS[TOWERS];
extern const KeeperPart KEEPER_PARTS[KEEPER_COUNT];

/* KEEPER_COUNT for a letter that is no keeper's. */
KeeperId keeper_of_initial(char letter);
