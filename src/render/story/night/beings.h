/* The wonders that stand or fly near the ground, and what they leave, as figures and lamps. */
#pragma once

#include "render/scene/figures.h"
#include "render/scene/light.h"

void beings_lay_out(const Drawing *drawing, Figures *figures, Lamps *lamps);
/* The motes and notes that rise from those that glow or sing. */
void beings_draw_bright(const Drawing *drawing);
