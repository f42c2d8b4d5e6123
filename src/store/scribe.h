/* The thread that writes one open world, so that no frame waits for the disk. It takes one job at a
 * time, holds the save's lock, and keeps the backup in step. */
#pragma once

#include "store/snapshot.h"

typedef struct Scribe Scribe;

/* The owner may touch a job only while the scribe does not have it. */
typedef struct {
    Snapshot snapshot;
    bool rescue;        /* the file is not as we left it: keep a copy before replacing it */
    int64_t expedition; /* ticks to offer as the seed's best time, or 0 */

    /* The outcome. After SAVE_DAMAGED only a whole snapshot will do. */
    SaveHealth health;
    Error error;
} ScribeJob;

/* Takes the lock; without one, each job first tries for it. `stored` describes what the file holds,
 * and is NULL if the first job will be whole. */
Scribe *scribe_start(const char *path, Lock *lock, const SaveSummary *stored);
/* Waits for its job, and hands back the lock, which may be NULL. */
Lock *scribe_stop(Scribe *scribe);

/* The job is borrowed until scribe_is_idle. */
void scribe_give(Scribe *scribe, ScribeJob *job);
bool scribe_is_idle(Scribe *scribe);
void scribe_wait(Scribe *scribe);
