/* The game on the line, seen from the side: the fish, the ring, and the net that it is coming to.
 */
#pragma once

#include "screens/context.h"

enum { GAUGE_WIDTH = 176, GAUGE_HEIGHT = 104 };

void gauge_draw(App *app, SDL_Rect area);
