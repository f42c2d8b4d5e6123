/* The settings as `name = value` lines in the saves folder. People edit that file, so the game
 * changes only the values in it, and loses nothing that it cannot read. */
#pragma once

#include "base/error.h"
#include "platform/settings.h"

/* Always fills the settings: what is missing or not understood has its default. False, naming the
 * lines, if anything was not understood; only then is the error touched. */
bool settings_load(const char *folder, Settings *settings, Error *error);

/* Keeps the file's order and comments. A line that is not understood becomes a comment, and a file
 * that cannot be read at all is first moved aside. */
bool settings_save(const Settings *settings, const char *folder, Error *error);
