/* What the help screen says. A new topic is a row in topics.c; the test screens_legible opens each
 * one, and fails if it does not fit its page. */
#pragma once

#include <stdbool.h>

#include "content/sprites.h"
#include "platform/action.h"

enum { TOPIC_POINTS_MAX = 7 };

/* One thing to know. Beside it stands its icon, or if it has none the key that is bound to
 * `action`.
 */
typedef struct {
    SpriteId icon;
    Action action;
    const char *text;
} TopicPoint;

typedef struct {
    const char *title;
    SpriteId icon;
    bool story_only;                     /* not listed in a wander world */
    TopicPoint points[TOPIC_POINTS_MAX]; /* up to the first with no text */
} Topic;

extern const Topic TOPICS[];
extern const int TOPIC_COUNT;
