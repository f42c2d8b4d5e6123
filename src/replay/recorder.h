/* Writes play down as a recording. A Recorder owns its file. Lines go out as they are finished, and
 * a checkpoint, with the state that has changed, every few seconds of play, so a crash loses no
 * more than those seconds. */
#pragma once

#include "sim/sim.h"

typedef struct Recorder Recorder;

/* To standard output if `path` is NULL. A world that is no longer as sim_create made it has its
 * whole state written first. */
Recorder *recorder_open(const char *path, Sim *sim, Error *error);

/* Call after every sim_step, with the command that was given. */
void recorder_note(Recorder *recorder, Sim *sim, Command command);

/* Writes a last checkpoint and frees the recorder. False if any write since opening failed. */
bool recorder_close(Recorder *recorder, Sim *sim, Error *error);
