/* The journal's collections as the world's mode tells them. In the story, a relic's entry names its
 * feat and its power. */
#pragma once

#include "screens/journal/pages.h"

Entry entries_get(const Sim *sim, CollectionId collection, int index);
/* A bar along the foot of a relic's box, until it is earned. */
void entries_draw_progress(App *app, SDL_Rect box, CollectionId collection, int index);
