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
    SCENE_AT_2 = 5,
    SCENE_LIT_2 = 6,
    SCENE_WREN_BETS = 7,
    SCENE_AT_3 = 8,
    SCENE_LIT_3 = 9,
    SCENE_TULL_ASKS = 10,
    SCENE_TULL_THANKS = 11,
    SCENE_AT_4 = 12,
    SCENE_LOG_1 = 13,
    SCENE_MORE_4 = 14,
    SCENE_LIT_4 = 15,
    SCENE_SORREL_ASKS = 16,
    SCENE_SORREL_THANKS = 17,
    SCENE_AT_5 = 18,
    SCENE_OSK_FOUND = 19,
    SCENE_LOG_2 = 20,
    SCENE_MORE_5 = 21,
    SCENE_LIT_5 = 22,
    SCENE_OSK_ASKS = 23,
    SCENE_OSK_THANKS = 24,
    SCENE_AT_6 = 25,
    SCENE_LOG_3 = 26,
    SCENE_MORE_6 = 27,
    SCENE_LIT_6 = 28,
    SCENE_PERPETUA_ASKS = 29,
    SCENE_PERPETUA_THANKS = 30,
    SCENE_AT_7 = 31,
    SCENE_LOG_4 = 32,
    SCENE_MORE_7 = 33,
    SCENE_TULL_AGAIN = 34,
    SCENE_TULL_AGAIN_THANKS = 35,
    SCENE_LIT_7 = 36,
    SCENE_MARISOL_ASKS = 37,
    SCENE_MARISOL_THANKS = 38,
    SCENE_AT_8 = 39,
    SCENE_LOG_5 = 40,
    SCENE_MORE_8 = 41,
    SCENE_SORREL_AGAIN = 42,
    SCENE_SORREL_AGAIN_THANKS = 43,
    SCENE_LIT_8 = 44,
    SCENE_WREN_RUNS = 45,
    SCENE_AT_9 = 46,
    SCENE_QUILL_FOUND = 47,
    SCENE_LOG_6 = 48,
    SCENE_MORE_9 = 49,
    SCENE_OSK_AGAIN = 50,
    SCENE_OSK_AGAIN_THANKS = 51,
    SCENE_LIT_9 = 52,
    SCENE_QUILL_ASKS = 53,
    SCENE_QUILL_THANKS = 54,
    SCENE_AT_10 = 55,
    SCENE_LOG_7 = 56,
    SCENE_MORE_10 = 57,
    SCENE_PERPETUA_AGAIN = 58,
    SCENE_PERPETUA_AGAIN_THANKS = 59,
    SCENE_LIT_10 = 60,
    SCENE_WREN_TRIES = 61,
    SCENE_WREN_TRIED = 62,
    SCENE_AT_11 = 63,
    SCENE_LOG_8 = 64,
    SCENE_MORE_11 = 65,
    SCENE_MARISOL_AGAIN = 66,
    SCENE_MARISOL_AGAIN_THANKS = 67,
    SCENE_LIT_11 = 68,
    SCENE_WREN_RINGS = 69,
    SCENE_WREN_RANG = 70,
    SCENE_AT_12 = 71,
    SCENE_LOG_9 = 72,
    SCENE_MORE_12 = 73,
    SCENE_QUILL_AGAIN = 74,
    SCENE_QUILL_AGAIN_THANKS = 75,
    SCENE_LAST_FLAME = 76,
    SCENE_LIT_12 = 77,
    SCENE_AT_TREE = 78,
    SCENE_ENDING = 79,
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
