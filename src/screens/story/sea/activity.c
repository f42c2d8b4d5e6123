#include "screens/play/activity.h"
#include "sim/features/sea/sea.h"

const Activity SEA_ACTIVITY = {.feature = &SEA_FEATURE};
