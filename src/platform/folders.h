/* Where the game's files are on this machine. */
#pragma once

#include "base/os.h"

/* `asked` if it is not NULL; else beside the executable in a build tree, or in ../share/wanderseed
 * when installed. */
bool folders_assets(const char *asked, char folder[PATH_BYTES], Error *error);
/* `asked` if it is not NULL; else a folder named saves beside the executable, if there is one; else
 * the player's own. */
bool folders_saves(const char *asked, char folder[PATH_BYTES], Error *error);
/* A folder as a player types it: trimmed, and with ~ for their home. */
bool folders_read(const char *typed, char folder[PATH_BYTES], Error *error);
/* A suggestion for when the saves folder cannot be written. It need not exist. */
void folders_refuge(char folder[PATH_BYTES]);
