/* Caves: going down and up, the key and the door on each floor, and the ember at the bottom. */
#pragma once

#include "sim/feature.h"

extern const Feature CAVES_FEATURE;

/* Floor 0 is outdoors. */
void caves_go_to_floor(Sim *sim, TilePoint mouth, int32_t floor);
