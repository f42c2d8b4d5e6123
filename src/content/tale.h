/* The Long Watch: its scenes, who speaks in them, and what each of its towers lacks. The words are
 * in words/tale.c. Saves hold the scenes' ids, which are in the order of the telling. */
#pragma once

#include "content/errands.h"
#include "content/people.h"

enum {
    TOWERS = 12,
    CHAPTERS = 4,
    CHAPTER_TOWERS = TOWERS / CHAPTERS,
    WAVES = 2, /* in which Wren tells of a tower's troubles; the second once the first are mended */
    WAVE_TROUBLES = 4,
    SCENE_LINES_MAX = 20
};

typedef enum {
    SCENE_NONE = 0,
    SCENE_MEETING = 1,
    SCENE_LIT_1 = 2,
    SCENE_WREN_ASKS = 3,
    SCENE_WREN_THANKS = 4,
    SCENE_LIT_2 = 5,
    SCENE_AT_3 = 6,
    SCENE_LIT_3 = 7,
    SCENE_TULL_ASKS = 8,
    SCENE_TULL_THANKS = 9,
    SCENE_AT_4 = 10,
    SCENE_LOG_1 = 11,
    SCENE_MORE_4 = 12,
    SCENE_LIT_4 = 13,
    SCENE_SORREL_ASKS = 14,
    SCENE_SORREL_THANKS = 15,
    SCENE_AT_5 = 16,
    SCENE_OSK_FOUND = 17,
    SCENE_LOG_2 = 18,
    SCENE_MORE_5 = 19,
    SCENE_LIT_5 = 20,
    SCENE_OSK_ASKS = 21,
    SCENE_OSK_THANKS = 22,
    SCENE_AT_6 = 23,
    SCENE_LOG_3 = 24,
    SCENE_MORE_6 = 25,
    SCENE_LIT_6 = 26,
    SCENE_PERPETUA_ASKS = 27,
    SCENE_PERPETUA_THANKS = 28,
    SCENE_AT_7 = 29,
    SCENE_LOG_4 = 30,
    SCENE_MORE_7 = 31,
    SCENE_TULL_AGAIN = 32,
    SCENE_TULL_AGAIN_THANKS = 33,
    SCENE_LIT_7 = 34,
    SCENE_MARISOL_ASKS = 35,
    SCENE_MARISOL_THANKS = 36,
    SCENE_AT_8 = 37,
    SCENE_LOG_5 = 38,
    SCENE_MORE_8 = 39,
    SCENE_SORREL_AGAIN = 40,
    SCENE_SORREL_AGAIN_THANKS = 41,
    SCENE_LIT_8 = 42,
    SCENE_WREN_RUNS = 43,
    SCENE_AT_9 = 44,
    SCENE_QUILL_FOUND = 45,
    SCENE_LOG_6 = 46,
    SCENE_MORE_9 = 47,
    SCENE_OSK_AGAIN = 48,
    SCENE_OSK_AGAIN_THANKS = 49,
    SCENE_LIT_9 = 50,
    SCENE_QUILL_ASKS = 51,
    SCENE_QUILL_THANKS = 52,
    SCENE_AT_10 = 53,
    SCENE_LOG_7 = 54,
    SCENE_MORE_10 = 55,
    SCENE_PERPETUA_AGAIN = 56,
    SCENE_PERPETUA_AGAIN_THANKS = 57,
    SCENE_LIT_10 = 58,
    SCENE_WREN_TRIES = 59,
    SCENE_WREN_TRIED = 60,
    SCENE_AT_11 = 61,
    SCENE_LOG_8 = 62,
    SCENE_MORE_11 = 63,
    SCENE_MARISOL_AGAIN = 64,
    SCENE_MARISOL_AGAIN_THANKS = 65,
    SCENE_LIT_11 = 66,
    SCENE_WREN_RINGS = 67,
    SCENE_WREN_RANG = 68,
    SCENE_AT_12 = 69,
    SCENE_LOG_9 = 70,
    SCENE_MORE_12 = 71,
    SCENE_QUILL_AGAIN = 72,
    SCENE_QUILL_AGAIN_THANKS = 73,
    SCENE_LIT_12 = 74,
    SCENE_AT_TREE = 75,
    SCENE_ENDING = 76,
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
