/* Choosing where a sketch is drawn. */
#pragma once

#include "sim/features/sketches/sketches.h"

/* Fills in the sketch's tile, range, biome and pens. False if no patch will do. */
bool site_choose(const Sim *sim, const SketchRequest *request, Random *random, Sketch *sketch);
