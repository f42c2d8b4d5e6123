#include "render/story/layers.h"
#include "sim/features/home/home.h"

const Layer HOME_LAYER = {.feature = &HOME_FEATURE};
