#include "screens/play/activity.h"
#include "sim/features/fishing/fishing.h"

const Activity FISHING_ACTIVITY = {.feature = &FISHING_FEATURE};
