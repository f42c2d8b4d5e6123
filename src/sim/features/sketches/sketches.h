#pragma once

#include "sim/feature.h"

extern const Feature SKETCHES_FEATURE;
