#include "sim/features/companions/companions.h"

const Feature COMPANIONS_FEATURE = {.name = "companions"};
