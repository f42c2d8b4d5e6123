/* Where the player is in the tale, and what they were doing. */
#pragma once

#include "screens/context.h"
#include "words/words.h"

/* Whether this is a story in which anything has happened yet. */
bool recap_is_due(const Sim *sim);
Words recap_words(const Sim *sim);
/* The chapter and its row of towers, cut off the top of a panel's area. It is UI_ROW high. */
void recap_draw_chapter(App *app, SDL_Rect *area);
