/* Opening, tending and closing the one open world. */
#pragma once

#include "screens/context.h"

/* Opens what the command line asked for, if anything. */
bool worlds_open_first(App *app, Error *error);

/* Each of these closes the world that was open, if it succeeds. */
/* Today's daily world is a race, and so begins in wander. */
void worlds_begin(App *app, const Seed *seed);
/* Takes a world that was opened from its save, unless that failed. */
bool worlds_resume(App *app, Session *session);
/* `seed` and `load` offer a world to a recording that names none; either may be NULL. */
bool worlds_watch(App *app, const char *path, const Seed *seed, const char *load, Error *error);
/* After any of those: starts the recording that the command line asked for, and prints the seed. */
bool worlds_announce(App *app, Error *error);

void worlds_close(App *app);
/* Once a frame, before drawing: autosaves, and warns while that fails. */
void worlds_tend(App *app);
/* For when nobody is there to ask: saves the open world wherever it can. */
void worlds_rescue(App *app);
