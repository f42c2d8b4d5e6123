/* The rod, the line, the float and the catch held up, all worked out from the state of the line. */
#pragma once

#include "render/scene/figures.h"
#include "render/scene/light.h"
#include "sim/features/fishing/fishing.h"

/* Where the line meets the water. A hooked fish drags it about, and toward the player. */
PixelPoint tackle_float_pixel(const Sim *sim);

void tackle_pose(const Drawing *drawing, SDL_Point feet, Figure *player);
/* `dipped` is for a nibble. */
void tackle_draw(const Drawing *drawing, SDL_Point feet, bool dipped);
