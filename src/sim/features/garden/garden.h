#pragma once

#include "sim/feature.h"

extern const Feature GARDEN_FEATURE;
