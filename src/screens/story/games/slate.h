/* The slate on which tries at the bells' peal are chalked up and marked. The games' activity owns a
 * Slate, which starts as zero. */
#pragma once

#include "screens/play/fader.h"
#include "sim/features/games/games.h"

typedef struct {
    bool on_right;
    int64_t marked_at; /* the tick of the last try, whose marks come up one by one */
    Fader fader;
} Slate;

void slate_draw(Slate *slate, App *app, const Game *game);
