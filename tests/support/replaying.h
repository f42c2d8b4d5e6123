/* Plays a recording that a test holds as text. */
#pragma once

#include "replay/playback.h"

/* By way of a file named "test". */
Playback *replay_open(Bytes recording, Error *error);

/* The Sim at its end, for the caller to destroy; or NULL. The offer is as in playback_begin. */
Sim *replay_text(const char *recording, const Seed *seed, Sim *saved, Error *error);
