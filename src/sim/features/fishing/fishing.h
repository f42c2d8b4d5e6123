#pragma once

#include "sim/feature.h"

extern const Feature FISHING_FEATURE;
