#pragma once

#include "sim/feature.h"

extern const Feature COMPANIONS_FEATURE;
