/* The inside of a Game, shared by game.c and open.c. */
#pragma once

#include "game/autosave.h"
#include "replay/recorder.h"

struct Game {
    Sim *sim;
    Autosave *autosave; /* NULL if it is never saved */
    Recorder *recorder; /* NULL unless recording */
    Buffer news;        /* see saves_tell */
};

/* Each takes the save's Sim and thumbnail: for the file that holds them, or for a new one. */
Game *game_in_file(const char *path, Save *save, Lock *lock, bool stored);
Game *game_in_new_file(const char *folder, Save *save);
