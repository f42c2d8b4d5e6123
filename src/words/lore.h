/* The lines of history that landmarks tell. */
#pragma once

#include "content/landmarks.h"

enum { LORE_LINES = 6 };

/* Empty for the camp and for caves, which tell nothing. */
extern const char *const LORE[LANDMARK_COUNT][LORE_LINES];
