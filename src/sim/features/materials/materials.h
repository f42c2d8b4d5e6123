#pragma once

#include "sim/feature.h"

extern const Feature MATERIALS_FEATURE;
