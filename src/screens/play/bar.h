/* The bottom edge of the HUD: what is carried, the hotbar, the buttons that open everything else,
 * and how saving goes. A Bar is a plain value that the play screen owns; zero is a new one. */
#pragma once

#include "screens/common/strip.h"
#include "screens/play/stores.h"

typedef struct {
    Stores stores;
    Fader hotbar, caption, buttons;
    Presence buttons_shown; /* while the mouse is in use */
    SlotId slot;            /* as last drawn */
    uint64_t named_to;      /* the App's `now` until which a newly chosen slot shows its name */
    int64_t saves;
    uint64_t saved_to;
} Bar;

typedef struct {
    Action action;  /* that was clicked, or ACTION_COUNT */
    bool captioned; /* a caption stands where a tip would */
} BarResult;

BarResult bar_draw(Bar *bar, App *app);
/* A short strip, just right of the hotbar. */
void bar_show_beside(App *app, const Strip *strip);
