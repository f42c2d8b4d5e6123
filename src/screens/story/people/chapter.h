/* The title of a new chapter, across the middle of the play screen. */
#pragma once

#include "screens/context.h"

/* Above or below the middle, whichever is further from the player. */
SDL_Rect chapter_place(const App *app);
/* Chapters count from 1. Its rules run out from the middle as it ages, in ticks. */
void chapter_draw(App *app, int32_t chapter, SDL_Rect band, int32_t age);
