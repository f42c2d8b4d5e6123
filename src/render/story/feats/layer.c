#include "render/story/layers.h"
#include "sim/features/story/story.h"

const Layer FEATS_LAYER = {.feature = &STORY_FEATURE};
