/* How a page of talk looks: its box, and the choices beside it. */
#pragma once

#include "screens/common/wording.h"
#include "screens/context.h"
#include "screens/story/people/typing.h"
#include "sim/features/talk/talk.h"

/* Where the talk lies, so as to leave the player and the speaker in sight. */
typedef struct {
    bool high; /* at the top, with its choices beneath */
    bool left; /* the choices... */
    bool wide; /* ...which are then at the canvas's edge, and not the box's */
    int rise;  /* pixels that it has yet to slide in */
} Placing;

/* "apprentice keeper", "potter". */
const char *box_calling(const Person *person);
/* The row where a low box with a portrait begins. */
int box_top(const App *app);
SDL_Rect box_area(const App *app, const TalkPage *page, const Typing *typing, Placing placing);
/* Empty if it has none. */
SDL_Rect box_choices_area(const App *app, const TalkPage *page, SDL_Rect box, Placing placing);
/* Whichever hides least of the Sights. `last` is kept unless another is better. */
Placing box_place(const App *app, const TalkPage *page, const Typing *typing, Placing last);
/* Returns its area. `ticks` animate it. */
SDL_Rect box_draw(App *app, const TalkPage *page, const Typing *typing, Placing placing,
                  int64_t ticks);
/* Returns the number of the one just chosen, or 0. Unless `heeded`, none can be. */
int32_t box_draw_choices(App *app, const TalkPage *page, SDL_Rect box, Placing placing,
                         bool heeded);
