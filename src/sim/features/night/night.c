#include "sim/features/night/night.h"

const Feature NIGHT_FEATURE = {.name = "night"};
