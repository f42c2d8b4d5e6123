/* A disk that misbehaves on request. It replaces the system's write, sync, truncate, rename and
 * remove for the whole program, SQLite included, and meddles only inside the folder it watches.
 * Each such call there is one numbered operation. One thread at a time may use that folder. */
#pragma once

#include "base/bytes.h"

typedef struct {
    int fail_from, fail_to; /* these operations fail, counting from 1; a write does half its work */
    int cause;              /* their errno */
    /* If set, what a kill or a power cut could leave before each operation and after the last is
     * written there, to folders 0, 1, 2... */
    const char *wrecks;
    bool syncs_lie; /* they make nothing durable */
    /* Called just before that operation, on the thread that makes it. */
    int interrupt_at;
    void (*interrupt)(void *context);
    void *context;
} DiskPlan;

typedef struct {
    int operations, syncs;
    int wrecks;
    int first_final_wreck; /* this one and those after it follow the last operation */
    size_t bytes_written;
} DiskReport;

/* What the folder holds now counts as durable. */
void disk_watch(const char *folder, DiskPlan plan);
DiskReport disk_release(void);

/* While held, a sync in the watched folder does not return. */
void disk_hold_syncs(bool held);
bool disk_sync_is_waiting(void);
