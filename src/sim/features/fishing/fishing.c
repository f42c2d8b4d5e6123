#include "sim/features/fishing/fishing.h"

const Feature FISHING_FEATURE = {.name = "fishing"};
