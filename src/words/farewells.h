/* What is said at each tower in the finale. */
#pragma once

#include "content/tale.h"

enum { CAST_BEEKEEPER = 'B' }; /* who kept the eighth, before all this */

typedef struct {
    char cast; /* a keeper's small initial, CAST_BEEKEEPER or CAST_NARRATOR */
    const char *line;
} Farewell;

extern const Farewell FAREWELLS[TOWERS];
