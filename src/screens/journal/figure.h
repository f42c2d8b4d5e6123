/* A row of a table of figures, cut off the top of *area: a name on the left, its value on the
 * right. */
#pragma once

#include "screens/context.h"

void figure_text(App *app, SDL_Rect *area, const char *name, const char *value);
void figure_count(App *app, SDL_Rect *area, const char *name, int64_t count);
