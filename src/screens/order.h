/* A command given from a menu, where a refusal is an error to show rather than an event. */
#pragma once

#include "screens/app.h"

bool order_give(App *app, Command command, Error *error);
