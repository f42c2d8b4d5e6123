/* The colours of maps, as 0xRRGGBB: each ground in its biome's tint, with woods, shores, cliffs and
 * slopes lit from the top left. */
#pragma once

#include "map/survey.h"

enum { MAP_BLANK = 0xf0e4c4, MAP_BLANK_UNDERGROUND = 0x1b1428 };

/* Row y of a survey's patch, explored or not. */
void map_colour_row(const MapSurvey *survey, int y, uint32_t colours[MAP_PATCH]);
