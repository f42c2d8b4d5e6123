/* The words of the scenes in content/tale.h, a line for each turn and four for a choice. */
#pragma once

#include "content/tale.h"

typedef struct {
    const char *title;
    const char *lines[SCENE_LINES_MAX];
} SceneWords;

extern const SceneWords TALE[SCENE_COUNT];
extern const char *const CHAPTER_NAMES[CHAPTERS];
/* The tale so far, by the towers lit, for a player who has been away. */
extern const char *const RECAPS[TOWERS + 1];
