#include "screens/play/activity.h"
#include "sim/features/companions/companions.h"

const Activity COMPANIONS_ACTIVITY = {.feature = &COMPANIONS_FEATURE};
