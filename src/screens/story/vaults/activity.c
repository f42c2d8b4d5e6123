#include "screens/play/activity.h"
#include "sim/features/vaults/vaults.h"

const Activity VAULTS_ACTIVITY = {.feature = &VAULTS_FEATURE};
