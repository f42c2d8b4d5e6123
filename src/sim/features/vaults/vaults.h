#pragma once

#include "sim/feature.h"

extern const Feature VAULTS_FEATURE;
