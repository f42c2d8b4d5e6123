#include "render/story/layers.h"
#include "sim/features/fishing/fishing.h"

const Layer FISHING_LAYER = {.feature = &FISHING_FEATURE};
