/* The Long Watch: its scenes, who speaks in them, and what each of its towers lacks. The words are
 * in words/tale.c. Saves hold the scenes' ids, which are in the order of the telling. */
#pragma once

#include "content/errands.h"
#include "content/people.h"

enum {
    TOWERS = 12,
    CHAPTERS = 4,
    CHAPTER_TOWERS = TOWERS / CHAPTERS,
    DEEP_TOWER = 7, /* from which a lens lies in a vault's inner room */
    WAVES = 3,      /* in which Wren tells of a tower's troubles, each once the last is mended */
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
    SCENE_FIND_MINUTES = 15,
    SCENE_LIT_4 = 16,
    SCENE_SORREL_ASKS = 17,
    SCENE_SORREL_THANKS = 18,
    SCENE_AT_5 = 19,
    SCENE_OSK_FOUND = 20,
    SCENE_LOG_2 = 21,
    SCENE_MORE_5 = 22,
    SCENE_LIT_5 = 23,
    SCENE_OSK_ASKS = 24,
    SCENE_OSK_THANKS = 25,
    SCENE_AT_6 = 26,
    SCENE_LOG_3 = 27,
    SCENE_MORE_6 = 28,
    SCENE_FIND_LABEL = 29,
    SCENE_LIT_6 = 30,
    SCENE_PERPETUA_ASKS = 31,
    SCENE_PERPETUA_THANKS = 32,
    SCENE_AT_7 = 33,
    SCENE_FIND_WALL_1 = 34,
    SCENE_LOG_4 = 35,
    SCENE_FIND_COMPASS = 36,
    SCENE_MORE_7 = 37,
    SCENE_MORE_7_WET = 38,
    SCENE_TULL_AGAIN = 39,
    SCENE_TULL_AGAIN_THANKS = 40,
    SCENE_LIT_7 = 41,
    SCENE_MARISOL_ASKS = 42,
    SCENE_MARISOL_THANKS = 43,
    SCENE_AT_8 = 44,
    SCENE_FIND_WALL_2 = 45,
    SCENE_LOG_5 = 46,
    SCENE_MORE_8 = 47,
    SCENE_SORREL_AGAIN = 48,
    SCENE_SORREL_AGAIN_THANKS = 49,
    SCENE_LIT_8 = 50,
    SCENE_WREN_RUNS = 51,
    SCENE_AT_9 = 52,
    SCENE_QUILL_FOUND = 53,
    SCENE_LOG_6 = 54,
    SCENE_MORE_9 = 55,
    SCENE_OSK_AGAIN = 56,
    SCENE_OSK_AGAIN_THANKS = 57,
    SCENE_LIT_9 = 58,
    SCENE_QUILL_ASKS = 59,
    SCENE_QUILL_THANKS = 60,
    SCENE_AT_10 = 61,
    SCENE_FIND_WALL_3 = 62,
    SCENE_LOG_7 = 63,
    SCENE_MORE_10 = 64,
    SCENE_PERPETUA_AGAIN = 65,
    SCENE_PERPETUA_AGAIN_THANKS = 66,
    SCENE_FIND_HEIGHTS = 67,
    SCENE_LIT_10 = 68,
    SCENE_WREN_TRIES = 69,
    SCENE_WREN_TRIED = 70,
    SCENE_AT_11 = 71,
    SCENE_LOG_8 = 72,
    SCENE_MORE_11 = 73,
    SCENE_MARISOL_AGAIN = 74,
    SCENE_MARISOL_AGAIN_THANKS = 75,
    SCENE_LIT_11 = 76,
    SCENE_WREN_RINGS = 77,
    SCENE_WREN_RANG = 78,
    SCENE_AT_12 = 79,
    SCENE_LOG_9 = 80,
    SCENE_FIND_OATH = 81,
    SCENE_MORE_12 = 82,
    SCENE_QUILL_AGAIN = 83,
    SCENE_QUILL_AGAIN_THANKS = 84,
    SCENE_LAST_FLAME = 85,
    SCENE_LAST_FLAME_WET = 86,
    SCENE_LIT_12 = 87,
    SCENE_AT_TREE = 88,
    SCENE_ENDING = 89,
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
    SceneId find; /* what turns up with it */
} Trouble;

/* What is asked as a tower is lit, which the next one needs. */
typedef struct {
    KeeperId keeper;
    NeedId need;
    ErrandKind errand;
    SceneId asks, thanks;
} Sequel;

typedef struct {
    SceneId briefs[WAVES], log, lit; /* the log turns up with the lens, or else at the lighting */
    Trouble troubles[WAVES][WAVE_TROUBLES]; /* those with NEED_NONE come last */
    Sequel sequel;
    bool gives_bearing;
} TowerInfo;

typedef struct {
    SceneId asks_again, thanks_again; /* when a later tower sends the player back */
    SceneId found;                    /* if they have first to be sought */
} KeeperPart;

extern const char *const CASTS[SCENE_COUNT];
/* What is told in place of a brief that asks for a flame, where none can be carried. */
extern const SceneId WITHOUT_FLAME[SCENE_COUNT];
/* From 0. Beyond the last, towers have the troubles of the fourth and on, and no scenes. */
extern const TowerInfo TOWER_PARTS[TOWERS];
extern const KeeperPart KEEPER_PARTS[KEEPER_COUNT];

/* KEEPER_COUNT for a letter that is no keeper's. */
KeeperId keeper_of_initial(char letter);
