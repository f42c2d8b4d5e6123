/* The inside of a Game, shared by game.c and open.c. */
#pragma once

#include "game/autosave.h"
#include "replay/recorder.h"

struct Game {
    Sim *sim;
    Autosave *autosave; /* NULL if it is never saved */
    Recorder *recorder; /* NULL unless recording */
};

/* Takes the save's Sim and thumbnail, and starts them as a new file in the folder. */
Game *game_in_new_file(const char *folder, Save *save);
