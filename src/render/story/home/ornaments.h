/* What lives on a piece: the player's relics and fish, the hour on a clock, bees and a bathing
 * bird. */
#pragma once

#include "render/story/home/site.h"

/* `piece` is its figure, which has been added already. */
void ornaments_add(const Site *site, ObjectId object, const Figure *piece, Figures *figures);
