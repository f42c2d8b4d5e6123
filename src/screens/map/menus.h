/* What opens over the map screen. Each borrows the map's view, which outlives it. */
#pragma once

#include "screens/map/view.h"
#include "screens/screen.h"

/* What can be done at a spot: travel there, aim the pointer, and add, rename or remove a pin. */
Screen *map_spot_screen(MapView *view, Spot spot);
/* The list of travel points and pins, with ways to see the player or everything, and to export. */
Screen *map_places_screen(App *app, MapView *view);

/* By going back, or by a click outside its panel. */
bool map_menu_is_dismissed(App *app, SDL_Rect panel);
