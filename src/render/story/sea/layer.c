#include "render/story/layers.h"
#include "sim/features/sea/sea.h"

const Layer SEA_LAYER = {.feature = &SEA_FEATURE};
