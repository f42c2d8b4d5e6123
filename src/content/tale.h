/* The Long Watch: its scenes, who speaks in them, and what each of its towers lacks. The words are
 * in words/tale.c. Saves hold the scenes' ids, which are in the order of the telling. */
#pragma once

#include "content/errands.h"
#include "content/people.h"

enum {
    TOWERS = 12,
    CHAPTERS = 4,
    CHAPTER_TOWERS = TOWERS / CHAPTERS,
    TROUBLES_MAX = 4,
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
    SCENE_LIT_4 = 9,
    SCENE_SORREL_ASKS = 10,
    SCENE_SORREL_THANKS = 11,
    SCENE_AT_5 = 12,
    SCENE_OSK_FOUND = 13,
    SCENE_LOG_2 = 14,
    SCENE_LIT_5 = 15,
    SCENE_OSK_ASKS = 16,
    SCENE_OSK_THANKS = 17,
    SCENE_AT_6 = 18,
    SCENE_LOG_3 = 19,
    SCENE_LIT_6 = 20,
    SCENE_PERPETUA_ASKS = 21,
    SCENE_PERPETUA_THANKS = 22,
    SCENE_AT_7 = 23,
    SCENE_LOG_4 = 24,
    SCENE_LIT_7 = 25,
    SCENE_MARISOL_ASKS = 26,
    SCENE_MARISOL_THANKS = 27,
    SCENE_AT_8 = 28,
    SCENE_LOG_5 = 29,
    SCENE_LIT_8 = 30,
    SCENE_AT_9 = 31,
    SCENE_QUILL_FOUND = 32,
    SCENE_LOG_6 = 33,
    SCENE_LIT_9 = 34,
    SCENE_QUILL_ASKS = 35,
    SCENE_QUILL_THANKS = 36,
    SCENE_AT_10 = 37,
    SCENE_LOG_7 = 38,
    SCENE_LIT_10 = 39,
    SCENE_AT_11 = 40,
    SCENE_LOG_8 = 41,
    SCENE_LIT_11 = 42,
    SCENE_AT_12 = 43,
    SCENE_LOG_9 = 44,
    SCENE_LIT_12 = 45,
    SCENE_AT_TREE = 46,
    SCENE_ENDING = 47,
    SCENE_COUNT
} SceneId;

/* A letter for each turn of a scene: a keeper's initial, or one of these. A choice has four lines:
 * the two things that the player may say, and the last speaker's answer to each. */
enum { CAST_NARRATOR = 'N', CAST_LOG = 'L', CAST_CHOICE = '?', CHOICE_LINES = 4 };

typedef enum { FROM_WREN, FROM_HUT } TroubleSource;

typedef struct {
    NeedId need;
    ErrandKind errand;
    TroubleSource source;
} Trouble;

typedef struct {
    SceneId arrival, log, lit;
    Trouble troubles[TROUBLES_MAX]; /* those with NEED_NONE come last */
    bool gives_bearing;
} TowerInfo;

/* What a keeper asks on coming home, which the next tower needs. */
typedef struct {
    NeedId need;
    ErrandKind errand;
    SceneId asks, thanks;
    SceneId found; /* if they have first to be sought */
} KeeperPart;

extern const char *const CASTS[SCENE_COUNT];
/* From 0. Beyond the last, towers have the troubles of the fourth and on, and no scenes. */
extern const TowerInfo TOWER_PARTS[TOWERS];
extern const KeeperPart KEEPER_PARTS[KEEPER_COUNT];

/* KEEPER_COUNT for a letter that is no keeper's. */
KeeperId keeper_of_initial(char letter);
