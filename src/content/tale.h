/* The Long Watch: its scenes, who speaks in them, and what each of its towers lacks. The words are
 * in words/tale.c. Saves hold the scenes' ids, which are in the order of the telling. */
#pragma once

#include "content/errands.h"
#include "content/people.h"

enum {
    TOWERS = 12,
    CHAPTERS = 4,
    CHAPTER_TOWERS = TOWERS / CHAPTERS,
    TROUBLES_MAX = 6,
    FIRST_TROUBLES = 3, /* that Wren tells of; the rest come once those are mended */
    SCENE_LINES_MAX = 20
};

typedef enum {
    SCENE_NONE = 0,
    SCENE_MEETING = 1,
    SCENE_LIT_1 = 2,
    SCENE_LIT_2 = 3,
    SCENE_LIT_3 = 4,
    SCENE_TULL_ASKS = 5,
    SCENE_TULL_THANKS = 6,
    SCENE_AT_4 = 7,
    SCENE_LOG_1 = 8,
    SCENE_MORE_4 = 9,
    SCENE_LIT_4 = 10,
    SCENE_SORREL_ASKS = 11,
    SCENE_SORREL_THANKS = 12,
    SCENE_AT_5 = 13,
    SCENE_OSK_FOUND = 14,
    SCENE_LOG_2 = 15,
    SCENE_MORE_5 = 16,
    SCENE_LIT_5 = 17,
    SCENE_OSK_ASKS = 18,
    SCENE_OSK_THANKS = 19,
    SCENE_AT_6 = 20,
    SCENE_LOG_3 = 21,
    SCENE_MORE_6 = 22,
    SCENE_LIT_6 = 23,
    SCENE_PERPETUA_ASKS = 24,
    SCENE_PERPETUA_THANKS = 25,
    SCENE_AT_7 = 26,
    SCENE_LOG_4 = 27,
    SCENE_MORE_7 = 28,
    SCENE_TULL_AGAIN = 29,
    SCENE_TULL_AGAIN_THANKS = 30,
    SCENE_LIT_7 = 31,
    SCENE_MARISOL_ASKS = 32,
    SCENE_MARISOL_THANKS = 33,
    SCENE_AT_8 = 34,
    SCENE_LOG_5 = 35,
    SCENE_MORE_8 = 36,
    SCENE_SORREL_AGAIN = 37,
    SCENE_SORREL_AGAIN_THANKS = 38,
    SCENE_LIT_8 = 39,
    SCENE_AT_9 = 40,
    SCENE_QUILL_FOUND = 41,
    SCENE_LOG_6 = 42,
    SCENE_MORE_9 = 43,
    SCENE_OSK_AGAIN = 44,
    SCENE_OSK_AGAIN_THANKS = 45,
    SCENE_LIT_9 = 46,
    SCENE_QUILL_ASKS = 47,
    SCENE_QUILL_THANKS = 48,
    SCENE_AT_10 = 49,
    SCENE_LOG_7 = 50,
    SCENE_MORE_10 = 51,
    SCENE_PERPETUA_AGAIN = 52,
    SCENE_PERPETUA_AGAIN_THANKS = 53,
    SCENE_LIT_10 = 54,
    SCENE_AT_11 = 55,
    SCENE_LOG_8 = 56,
    SCENE_MORE_11 = 57,
    SCENE_MARISOL_AGAIN = 58,
    SCENE_MARISOL_AGAIN_THANKS = 59,
    SCENE_LIT_11 = 60,
    SCENE_AT_12 = 61,
    SCENE_LOG_9 = 62,
    SCENE_MORE_12 = 63,
    SCENE_QUILL_AGAIN = 64,
    SCENE_QUILL_AGAIN_THANKS = 65,
    SCENE_LIT_12 = 66,
    SCENE_AT_TREE = 67,
    SCENE_ENDING = 68,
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
