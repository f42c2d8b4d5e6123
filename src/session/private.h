/* The inside of a Session, shared by session.c and open.c. */
#pragma once

#include "replay/recorder.h"
#include "session/autosave.h"

struct Session {
    Sim *sim;
    Autosave *autosave; /* NULL if it is never saved */
    Recorder *recorder; /* NULL unless recording */
    Buffer news;        /* see saves_tell */
};

/* Each takes the save's Sim and thumbnail: for the file that holds them, or for a new one. */
Session *session_in_file(const char *path, Save *save, Lock *lock, bool stored);
Session *session_in_new_file(const char *folder, Save *save);
