/* The controls over a recording that is being watched. */
#pragma once

#include "screens/context.h"

typedef struct {
    int32_t speed; /* its ticks for each of ours */
    bool ended;
} Watching;

/* True if the way out was clicked. */
bool watching_draw(Watching *watching, App *app);
