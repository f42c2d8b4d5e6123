/* Life that is only for the eye, and that the simulation knows nothing of: fish, birds overhead,
 * fireflies, and the dust and drips of caves. Nothing is kept between frames. */
#pragma once

#include "render/scene/drawing.h"

/* In the order that they are called in a frame: straight after the ground, over the figures, and
 * over the light. */
void critters_draw_in_water(const Drawing *drawing);
void critters_draw_in_air(const Drawing *drawing);
void critters_draw_bright(const Drawing *drawing);
