/* What the player is about to use, and the prompt beside it. The play screen owns a Target, which
 * starts as zero. */
#pragma once

#include "screens/play/notices.h"

typedef struct {
    TilePoint tile;
    int32_t ticks; /* that it has been the target */
} Target;

/* The tile that a click would mean. */
TilePoint target_picked_tile(const App *app);
void target_tick(Target *target);
/* A refusal takes its place, and what has just been read has none. */
void target_draw_prompt(Target *target, App *app, const Prospect *prospect, const Notices *notices);
