#include "render/story/layers.h"
#include "sim/features/story/story.h"

const Layer COUNTRY_LAYER = {.feature = &STORY_FEATURE};
