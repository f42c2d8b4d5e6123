/* The pieces that stand: which of them a roof hides, how they open, arrive and shine. */
#pragma once

#include "render/story/home/site.h"

void furnishing_lay_out(const Site *site, Figures *figures, Lamps *lamps);
