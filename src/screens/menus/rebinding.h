/* The options page that lists every action with its keys, or with its pad button, for rebinding. */
#pragma once

#include "screens/context.h"

typedef struct {
    List list;
    int column; /* which of an action's keys is selected */
} Rebinding;

Transition rebinding_page(App *app, Rebinding *rebinding, SDL_Rect area, Device device);
