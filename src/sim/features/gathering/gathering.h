/* Chopping, mining and picking, and eating what was picked. The right tool comes to hand by itself.
 */
#pragma once

#include "sim/feature.h"

extern const Feature GATHERING_FEATURE;
