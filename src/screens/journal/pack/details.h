/* The inventory's right-hand page: all there is to say of one ware. */
#pragma once

#include "screens/journal/pack/trays.h"

void details_draw(App *app, SDL_Rect area, Ware ware);
