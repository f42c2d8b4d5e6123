/* Holds a thread to the land: each part of what is said of it is checked against the world itself,
 * and not against how it was made. */
#pragma once

#include "sim/features/threads/threads.h"

/* For one that has just been opened. Fails the test if anything is untrue. */
void truth_check(const Sim *sim, const Thread *thread);

typedef struct {
    IdSet checked[STAGE_COUNT]; /* threads' numbers */
    IdSet kinds;
} TruthLog;

/* After a step: checks each thread that has come to a stage at which it is yet to be. */
void truth_check_news(TruthLog *log, const Sim *sim);
