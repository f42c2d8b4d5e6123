/* Format 1 keeps the core's fields and those of its first features in one row, in a fixed order.
 * Nothing is ever added to it: a new feature has rows of its own. */
#pragma once

#include "sim/feature.h"

extern const Feature FIRST_ROW_FEATURE;
