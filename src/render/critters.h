/* Life that is only for the eye, and that the simulation knows nothing of: fish, birds overhead,
 * fireflies, and the dust and drips of caves. Nothing is kept between frames. */
#pragma once

#include "render/shot.h"

/* In the order that they are called in a frame: straight after the ground, over the figures, and
 * over the light. */
void critters_draw_in_water(const Shot *shot);
void critters_draw_in_air(const Shot *shot);
void critters_draw_bright(const Shot *shot);
