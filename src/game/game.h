/* One open world. A Game owns its Sim, its save, the thread that writes it and its recorder, and
 * every command goes through game_step so that saving and recording happen in one place. Calls
 * marked "waits" wait for the disk and belong in menus; the others never do. A Game belongs to one
 * thread. `folder` is always the saves folder, which is made when it is first needed. */
#pragma once

#include "store/saves.h"

typedef struct Game Game;

/* A new world in a new file, named after its seed, or after the place that a code leads to. It
 * cannot fail: if the file cannot be written, game_status says so and play goes on. */
Game *game_new(const char *folder, const Seed *seed);
/* Takes the Sim and never saves it: for watching a recording, or behind the title. */
Game *game_unsaved(Sim *sim);

/* Waits. Opens any save. One from outside the folder is imported first, once. A checkpoint, or a
 * state from a history, is left as it is and becomes the state of its live world, whose own state
 * is first kept as a checkpoint. */
Game *game_open(const char *folder, const char *path, Error *error);
/* Waits. The same while `current` (which may be NULL) is open, which it saves first. If `path`
 * leads to that very world, or after a failure, it plays on; otherwise the caller must destroy it.
 Unless NULL, `into` is the copy of its world that an earlier state is to take over. */
Game *game_load(Game *current, const char *folder, const char *path, const char *into,
                Error *error);

/* Waits. Saves if need be. Call it before game_destroy on every way
 * out; if it fails and game_status is SAVING_FAILED, offer to try again or game_save_elsewhere. */
bool game_save(Game *game, Error *error);
/* Waits. Writes the world to a new file in another folder, where it goes on saving. */
bool game_save_elsewhere(Game *game, const char *folder, Error *error);
/* Waits for a save under way, but starts none. NULL is allowed. */
void game_destroy(Game *game);

/* Borrowed for the life of the Game. Change it only through game_step. */
Sim *game_sim(const Game *game);
const Events *game_step(Game *game, Command command);

/* Call once a frame on any screen: it starts an autosave when one is due, and tries a failed one
 * again. */
void game_poll(Game *game);
/* Makes one due at once: on pausing, or losing the focus. */
void game_save_soon(Game *game);

typedef enum {
    SAVING_NEVER, /* game_unsaved */
    SAVING_DONE,  /* the last save succeeded */
    SAVING_BUSY,
    SAVING_FAILED, /* and stays so while it is tried again, until a save succeeds */
} SavingState;

typedef struct {
    SavingState state;
    const char *message; /* why it failed, or ""; borrowed until the next call on the Game */
    int64_t saves;       /* how many have succeeded, for a HUD to notice each */
} GameStatus;

GameStatus game_status(const Game *game);
/* What the player has yet to be told of this world's files, a line for each thing. The caller frees
 * it. */
Buffer game_take_news(Game *game);

/* Borrowed. The path is "" for game_unsaved. */
const char *game_path(const Game *game);
const char *game_name(const Game *game);
/* Waits. */
bool game_rename(Game *game, const char *name, Error *error);
/* Waits. Writes the present state to a new file that autosave never touches. */
bool game_checkpoint(Game *game, const char *name, char path[PATH_BYTES], Error *error);

/* Copies a PNG of at most THUMBNAIL_BYTES_MAX, to go out with the next save. */
void game_set_thumbnail(Game *game, Bytes png);

/* Records every command from now on to that file. */
bool game_record(Game *game, const char *path, Error *error);
/* False if any of it could not be written. game_destroy does this too, but cannot tell you. */
bool game_stop_recording(Game *game, Error *error);
