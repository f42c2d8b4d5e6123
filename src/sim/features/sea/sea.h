#pragma once

#include "sim/feature.h"

extern const Feature SEA_FEATURE;
