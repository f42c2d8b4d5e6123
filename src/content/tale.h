/* The Long Watch: its scenes, who speaks in them, and what each of its towers lacks. The words are
 * in words/tale.c. Saves hold the scenes' ids, which are in the order of the telling. */
#pragma once

#include "content/errands.h"
#include "content/people.h"

enum {
    TOWERS = 12,
    CHAPTERS = 4,
    CHAPTER_TOWERS = TOWERS / CHAPTERS,
    FIRST_TROUBLES = 3, /* that Wren tells of; the rest come once those are mended */
    TROUBLES_MAX = 2 * FIRST_TROUBLES,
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
    SCENE_AT_9 = 43,
    SCENE_QUILL_FOUND = 44,
    SCENE_LOG_6 = 45,
    SCENE_MORE_9 = 46,
    SCENE_OSK_AGAIN = 47,
    SCENE_OSK_AGAIN_THANKS = 48,
    SCENE_LIT_9 = 49,
    SCENE_QUILL_ASKS = 50,
    SCENE_QUILL_THANKS = 51,
    SCENE_AT_10 = 52,
    SCENE_LOG_7 = 53,
    SCENE_MORE_10 = 54,
    SCENE_PERPETUA_AGAIN = 55,
    SCENE_PERPETUA_AGAIN_THANKS = 56,
    SCENE_LIT_10 = 57,
    SCENE_AT_11 = 58,
    SCENE_LOG_8 = 59,
    SCENE_MORE_11 = 60,
    SCENE_MARISOL_AGAIN = 61,
    SCENE_MARISOL_AGAIN_THANKS = 62,
    SCENE_LIT_11 = 63,
    SCENE_AT_12 = 64,
    SCENE_LOG_9 = 65,
    SCENE_MORE_12 = 66,
    SCENE_QUILL_AGAIN = 67,
    SCENE_QUILL_AGAIN_THANKS = 68,
    SCENE_LIT_12 = 69,
    SCENE_AT_TREE = 70,
    SCENE_ENDING = 71,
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

typedef struct {
    SceneId arrival, log, more, lit;
    Trouble troubles[TROUBLES_MAX]; /* those with NEED_NONE come last */
    bool gives_bearing;
} TowerInfo;

/* What a keeper asks on coming home, which the next tower needs. */
typedef struct {
    NeedId need;
    ErrandKind errand;
    SceneId asks, thanks;
    SceneId asks_again, thanks_again; /* when a later tower sends the player back */
    SceneId found;                    /* if they have first to be sought */
} KeeperPart;

extern const char *const CASTS[SCENE_COUNT];
/* From 0. Beyond the last, towers have the troubles of the fourth and on, and no scenes. */
extern const TowerInfo TOWER_PARTS[TOWERS];
extern const KeeperPart KEEPER_PARTS[KEEPER_COUNT];

/* KEEPER_COUNT for a letter that is no keeper's. */
KeeperId keeper_of_initial(char letter);
