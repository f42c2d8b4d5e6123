/* Plays a recording back, one command at a time, so that a window can watch as well as the command
 * line. A Playback owns the recording's text; the caller owns the Sim and steps it. */
#pragma once

#include "sim/sim.h"

typedef struct Playback Playback;

/* Checks the form of every line first. */
Playback *playback_open(const char *path, Error *error);
void playback_close(Playback *playback);

/* Makes the world that the recording starts in. The caller may offer one: a `seed`, or a `saved`
 * game, which is taken even on failure. Both may be NULL. An offer that contradicts the recording
 * is a wrong call, and so is none where the recording names no world. */
Sim *playback_begin(Playback *playback, const Seed *seed, Sim *saved, Error *error);

/* NULL, unless it was made under other rules: then its checkpoints are taken up rather than
 * verified, and this is what to tell the player, once. */
const char *playback_caveat(const Playback *playback);

typedef enum { PLAYBACK_COMMAND, PLAYBACK_ENDED, PLAYBACK_FAILED } PlaybackResult;

/* Give each command to sim_step, and no others, before asking for the next. Not all take a tick:
 * see command_takes_tick. It fails at a checkpoint that differs, a walk with no path, or a tile
 * that a hand-written line got wrong. */
PlaybackResult playback_next(Playback *playback, Sim *sim, Command *command, Error *error);
