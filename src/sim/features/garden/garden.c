#include "sim/features/garden/garden.h"

const Feature GARDEN_FEATURE = {.name = "garden"};
