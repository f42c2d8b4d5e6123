#include "sim/features/materials/materials.h"

const Feature MATERIALS_FEATURE = {.name = "materials"};
