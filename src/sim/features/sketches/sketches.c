#include "sim/features/sketches/sketches.h"

const Feature SKETCHES_FEATURE = {.name = "sketches"};
