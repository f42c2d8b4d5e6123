/* When an open world is saved, and what follows a failure. Private to session/. An Autosave borrows
 * the Sim, and owns the world's summary, its thumbnail and the writer that writes them. */
#pragma once

#include "session/session.h"
#include "store/writer.h"

typedef struct {
    char path[PATH_BYTES];
    Save save; /* as it is now; summary.digest is that of the last job */
    Writer *writer;
    WriterJob job;
    bool writing;   /* the writer has the job */
    bool unwritten; /* the job has not succeeded yet */
    bool whole;     /* for the next job */
    bool summary_changed, thumbnail_changed;
    bool timed;  /* the expedition is still to be finished, and its time will count */
    int64_t due; /* as os_now */
    int64_t saves;
    Buffer *news;  /* the game's */
    Error failure; /* empty since the last success */
} Autosave;

/* Takes the lock, which may be NULL, and the save's thumbnail. Unless the save is `stored` at
 * `path` already, it is written there whole. */
Autosave *autosave_start(const char *path, Save *save, Lock *lock, bool stored, Buffer *news);
/* Hands back the lock. */
Lock *autosave_stop(Autosave *autosave);

void autosave_poll(Autosave *autosave);
/* Returns when the files hold all that there is, or cannot be made to. */
bool autosave_flush(Autosave *autosave, Error *error);
