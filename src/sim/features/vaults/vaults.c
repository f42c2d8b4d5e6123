#include "sim/features/vaults/vaults.h"

const Feature VAULTS_FEATURE = {.name = "vaults"};
