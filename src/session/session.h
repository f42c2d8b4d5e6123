/* One open world. A Session owns its Sim, its save, the thread that writes it and its recorder, and
 * every command goes through session_step so that saving and recording happen in one place. Calls
 * marked "waits" wait for the disk and belong in menus; the others never do. A Session belongs to
 * one thread. `folder` is always the saves folder, which is made when it is first needed. */
#pragma once

#include "store/saves.h"

typedef struct Session Session;

/* A new world in a new file, named after its seed, or after the place that a code leads to. It
 * cannot fail: if the file cannot be written, session_status says so and play goes on. */
Session *session_new(const char *folder, const Seed *seed);
/* Takes the Sim and never saves it: for watching a recording, or behind the title. */
Session *session_unsaved(Sim *sim);

/* Waits. Opens any save. One from outside the folder is imported first, once. A checkpoint, or a
 * state from a history, is left as it is and becomes the state of its live world, whose own state
 * is first kept as a checkpoint. */
Session *session_open(const char *folder, const char *path, Error *error);
/* Waits. The same while `current` (which may be NULL) is open, which it saves first. If `path`
 * leads to that very world, or after a failure, it plays on; otherwise the caller must destroy it.
 Unless NULL, `into` is the copy of its world that an earlier state is to take over. */
Session *session_load(Session *current, const char *folder, const char *path, const char *into,
                      Error *error);

/* Waits. Saves if need be. Call it before session_destroy on every way out; if it fails and
 * session_status is SAVING_FAILED, offer to try again or session_save_elsewhere. */
bool session_save(Session *session, Error *error);
/* Waits. Writes the world to a new file in another folder, where it goes on saving. */
bool session_save_elsewhere(Session *session, const char *folder, Error *error);
/* Waits for a save under way, but starts none. NULL is allowed. */
void session_destroy(Session *session);

/* Borrowed for the life of the Session. Change it only through session_step. */
Sim *session_sim(const Session *session);
const Events *session_step(Session *session, Command command);

/* Call once a frame on any screen: it starts an autosave when one is due, and tries a failed one
 * again. */
void session_poll(Session *session);
/* Makes one due at once: on pausing, or losing the focus. */
void session_save_soon(Session *session);

typedef enum {
    SAVING_NEVER, /* session_unsaved */
    SAVING_DONE,  /* the last save succeeded */
    SAVING_BUSY,
    SAVING_FAILED, /* and stays so while it is tried again, until a save succeeds */
} SavingState;

typedef struct {
    SavingState state;
    const char *message; /* why it failed, or ""; borrowed until the next call on the Session */
    int64_t saves;       /* how many have succeeded, for a HUD to notice each */
} SessionStatus;

SessionStatus session_status(const Session *session);
/* What the player has yet to be told of this world's files, a line for each thing. The caller frees
 * it. */
Buffer session_take_news(Session *session);

/* Borrowed. The path is "" for session_unsaved. */
const char *session_path(const Session *session);
const char *session_name(const Session *session);
/* Waits. */
bool session_rename(Session *session, const char *name, Error *error);
/* Waits. Writes the present state to a new file that autosave never touches. */
bool session_checkpoint(Session *session, const char *name, char path[PATH_BYTES], Error *error);

/* Copies a PNG of at most THUMBNAIL_BYTES_MAX, to go out with the next save. */
void session_set_thumbnail(Session *session, Bytes png);

/* Records every command from now on to that file. */
bool session_record(Session *session, const char *path, Error *error);
/* False if any of it could not be written. session_destroy does this too, but cannot tell you. */
bool session_stop_recording(Session *session, Error *error);
