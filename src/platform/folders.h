/* Where the game's files are on this machine. */
#pragma once

#include "base/os.h"

/* `asked` if it is not NULL; else beside the executable, or in ../share/wanderseed when installed
 * on Linux. */
bool folders_assets(const char *asked, char folder[PATH_BYTES], Error *error);
/* `asked` if it is not NULL; else a folder named saves beside the executable, if there is one; else
 * the player's own. */
bool folders_saves(const char *asked, char folder[PATH_BYTES], Error *error);
/* A folder as a player types it: trimmed of spaces and quotes, and with ~ for their home. */
bool folders_read(const char *typed, char folder[PATH_BYTES], Error *error);
/* A suggestion for when the saves folder cannot be written. It need not exist. */
void folders_refuge(char folder[PATH_BYTES]);
/* Where a file from a friend is likely to be: Downloads if there is one, or else home. */
void folders_downloads(char folder[PATH_BYTES]);
/* Asks the desktop to open a folder or a file. */
bool folders_show(const char *path);
