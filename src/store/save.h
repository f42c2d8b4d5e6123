/* One save file, read or written whole. This is all that the commands without a window need; play
 * goes through session/session.h. */
#pragma once

#include "base/os.h"
#include "sim/sim.h"
#include "store/summary.h"

#define SAVE_SUFFIX ".world"

enum {
    SAVE_BYTES_MAX = 128 * 1024 * 1024,
    SAVE_ROWS_MAX = 4000000,
    THUMBNAIL_BYTES_MAX = 256 * 1024,
    SAVE_PATH_BYTES_MAX = 500, /* SQLite's own limit, less its suffixes */
    SAVES_FOLDER_BYTES_MAX = SAVE_PATH_BYTES_MAX - (int)sizeof "/world-12ab_3456cdef.world" + 1,
};

typedef enum {
    SAVE_SOUND,
    SAVE_DAMAGED,    /* or not a save at all */
    SAVE_NEWER,      /* made by a later version of the game */
    SAVE_UNREADABLE, /* missing, forbidden or too large: nothing is known of its contents */
} SaveHealth;

/* Owns the Sim and the buffer. To keep the Sim, set the field to NULL before save_free. */
typedef struct {
    SaveHealth health;
    SaveSummary summary;
    Sim *sim;
    Buffer thumbnail; /* a PNG; empty if there is none, or only it is damaged */
} Save;

/* Verifies everything and changes nothing. After a failure only `health` is set. */
bool save_read(const char *path, Save *save, Error *error);
bool save_read_bytes(Bytes file, Save *save, Error *error);
void save_free(Save *save);

/* Whether a file begins as a save does, whatever it is called and however little is left of it: to
 * tell it from a postcard, and to keep output from replacing it. */
bool save_is_save(const char *path);
/* Whether a save at that path could be opened again. */
bool save_path_fits(const char *path, Error *error);

/* Writes the Sim to `path`, atomically, replacing what is there; a world that is open in a game is
 * refused. `loaded` is the Save that the Sim came from (its `sim` is not looked at), or NULL. Onto
 * that save's own file it keeps its name and picture; any other file becomes a new live world named
 * after the file. */
bool save_write(const char *path, Sim *sim, const Save *loaded, Error *error);
