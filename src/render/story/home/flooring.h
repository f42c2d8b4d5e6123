/* What lies underfoot: floors with their rims, doorsteps, and jetties on their piles. */
#pragma once

#include "render/story/home/site.h"

void flooring_draw(const Site *site);
/* The mooring posts of a tile of jetty. */
void flooring_add_posts(const Site *site, TilePoint tile, Figures *figures);
