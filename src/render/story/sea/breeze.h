/* The wind as the water shows it, to one who has a sail: streaks everywhere, and gusts as dark
 * patches with curls of air over them. */
#pragma once

#include "render/story/sea/water.h"

/* `presence` runs from 0, ashore, to 1. */
void breeze_draw(const Drawing *drawing, float presence);
