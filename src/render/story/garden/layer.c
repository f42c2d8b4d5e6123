#include "render/story/layers.h"
#include "sim/features/garden/garden.h"

const Layer GARDEN_LAYER = {.feature = &GARDEN_FEATURE};
