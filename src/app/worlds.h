/* Opening and leaving worlds. */
#pragma once

#include "screens/context.h"

/* Carries it out, and returns the change of screen that follows. */
Transition worlds_depart(App *app, const Departure *departure);

/* Opens what the command line asked for, if anything. */
bool worlds_open_first(App *app, Error *error);
void worlds_close(App *app);
/* Once a frame, before drawing: autosaves, and warns while that fails. */
void worlds_tend(App *app);
/* For when nobody is there to ask: saves the open world wherever it can. */
void worlds_rescue(App *app);
