/* The thread that writes one open world, so that no frame waits for the disk. It takes one job at a
 * time, holds the save's lock, and keeps the backup and the history. */
#pragma once

#include "store/snapshot.h"

typedef struct Writer Writer;

/* The owner may touch a job only while the writer does not have it. */
typedef struct {
    Snapshot snapshot;
    bool only_check;    /* nothing has changed: see that the files still hold the world */
    int64_t expedition; /* ticks to offer as the seed's best time, or 0 */

    /* The outcome. After SAVE_DAMAGED only a new, whole snapshot will do. */
    SaveHealth health;
    Error error;
    Buffer news; /* see saves_tell; the owner empties and frees it */
} WriterJob;

/* Takes the lock; without one, each job first tries for it. */
Writer *writer_start(const char *path, Lock *lock);
/* Waits for its job, adds the last state written to the history, and hands back the lock, which may
 * be NULL. */
Lock *writer_stop(Writer *writer);

/* The job is borrowed until writer_is_idle. */
void writer_give(Writer *writer, WriterJob *job);
bool writer_is_idle(Writer *writer);
void writer_wait(Writer *writer);
