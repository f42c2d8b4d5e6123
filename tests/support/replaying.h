/* Plays a recording that a test holds as text. */
#pragma once

#include "sim/sim.h"

/* The Sim at its end, for the caller to destroy; or NULL. The offer is as in playback_begin. */
Sim *replay_text(const char *recording, const Seed *seed, Sim *saved, Error *error);
