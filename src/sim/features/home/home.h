#pragma once

#include "sim/feature.h"

extern const Feature HOME_FEATURE;
