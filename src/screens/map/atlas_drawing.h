/* Paints the sheet that an Atlas lays out. */
#pragma once

#include "screens/map/atlas.h"

/* `corner` is where the sheet's top left lies on the canvas. */
void atlas_draw(const Atlas *atlas, Canvas *canvas, const Sim *sim, SDL_Point corner);
