/* What is carried, at the bottom left of the HUD. There are too many kinds to show them all, so it
 * shows those that matter now: what has just changed, what the goal or the recipe in hand needs,
 * and keys and embers. Stores are a plain value; zero has seen nothing yet. */
#pragma once

#include "screens/play/fader.h"

typedef struct {
    bool counted;
    int32_t counts[ITEM_COUNT];      /* as last seen */
    uint64_t changed_at[ITEM_COUNT]; /* the App's `now` */
    Presence shown[ITEM_COUNT];
    Fader fader;
} Stores;

/* As many as fit in the area, the last changed among them. */
void stores_draw(Stores *stores, App *app, SDL_Rect area);
