#pragma once

#include "sim/feature.h"

extern const Feature NIGHT_FEATURE;
