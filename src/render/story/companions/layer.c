#include "render/story/layers.h"
#include "sim/features/companions/companions.h"

const Layer COMPANIONS_LAYER = {.feature = &COMPANIONS_FEATURE};
