/* What one save will write, copied out of the simulation so that another thread can write it while
 * play goes on: either the whole world or the rows changed since the last. It owns its buffers. */
#pragma once

#include "store/save.h"

typedef struct {
    SaveSummary summary;
    bool whole;
    uint64_t base;    /* unless whole: the digest of the save that these rows are changes to */
    Buffer rows;      /* packed by snapshot.c */
    Buffer thumbnail; /* empty leaves the old one */
} Snapshot;

/* The summary already describes the ledger. */
Snapshot snapshot_whole(const SaveSummary *summary, const Ledger *ledger, Bytes thumbnail);
/* Takes the ledger's changes. */
Snapshot snapshot_changes(const SaveSummary *summary, Ledger *ledger, Bytes thumbnail,
                          uint64_t base);
void snapshot_free(Snapshot *snapshot);

/* Whether the changes would leave a save that loads, judged for no more than they cost to write. A
 * whole snapshot is read back in full instead, as it is written. */
bool snapshot_changes_fit(const Snapshot *snapshot, const Sim *sim);

/* All or nothing, and safe to repeat. A whole one replaces the file, with no question asked of what
 * was there (see keep.h); if it would not read back, that gives SAVE_DAMAGED. Changes apply only to
 * the very state they were made to, and a file that holds anything else gives SAVE_DAMAGED too. */
SaveHealth snapshot_write(const Snapshot *snapshot, const char *path, Error *error);
/* The same for a save as it was read. */
bool snapshot_write_save(const Save *save, const char *path, Error *error);
