/* Chopping, mining and picking, and eating what was picked. The right tool comes to hand by itself.
 */
#pragma once

#include "sim/feature.h"

extern const Feature GATHERING_FEATURE;

/* Why nothing can be done to what stands on a tile that has no prospect; false if nothing does.
 * It is no VerbRule, since one that answered would change where a click leads, and wander cannot.
 */
bool gathering_excuse(const Sim *sim, TilePoint tile, Saying *excuse);
