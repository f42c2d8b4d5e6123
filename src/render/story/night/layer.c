#include "render/story/layers.h"
#include "sim/features/night/night.h"

const Layer NIGHT_LAYER = {.feature = &NIGHT_FEATURE};
