/* What to call a spot outdoors: "Heron Light", "Near Acorn Hollow" or "The open sea". Unlike a
 * landmark's name it is no part of the land, and may change. */
#pragma once

#include "gen/gen.h"

enum { PLACE_NAME_BYTES = LANDMARK_NAME_BYTES + 8 };

void place_name(const Generator *generator, TilePoint tile, char name[PLACE_NAME_BYTES]);
