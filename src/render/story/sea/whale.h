/* One round of a whale: it rises, blows, rolls, and dives with its flukes in the air. */
#pragma once

#include "render/story/sea/water.h"

void whale_lay_out(const Drawing *drawing, Sight whale, int fade, Figures *figures);
/* The spouts of all those in view. */
void whales_draw_air(const Drawing *drawing);
