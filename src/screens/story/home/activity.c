#include "screens/play/activity.h"
#include "sim/features/home/home.h"

const Activity HOME_ACTIVITY = {.feature = &HOME_FEATURE};
