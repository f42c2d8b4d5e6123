/* The words that go with a stretch. */
#pragma once

#include "screens/play/fader.h"
#include "screens/story/home/stretch.h"

/* Beside it: what it makes or takes up, the cost, and what is in its way. */
void caption_draw(App *app, const Stretch *stretch);
/* How to make one with what is in hand, or to give this one up. */
void caption_draw_tip(App *app, const Stretch *stretch, Fader *fader);
