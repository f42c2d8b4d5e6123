/* The roofs in the picture, as they land, lift, smoke and cast their shadows. */
#pragma once

#include "render/story/home/houses.h"

void rooftops_draw_shadows(const Houses *houses, const Site *site);
void rooftops_lay_out(Houses *houses, const Site *site, Figures *figures);
/* Smoke from the chimneys, and the dust of a roof coming down. */
void rooftops_draw_air(const Houses *houses, const Site *site);
