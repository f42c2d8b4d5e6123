#include "sim/features/sea/sea.h"

const Feature SEA_FEATURE = {.name = "sea"};
