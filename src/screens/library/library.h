/* What the library's pages share. */
#pragma once

#include "screens/context.h"

/* Hands a folder or a picture to the desktop, or else tells the player where it is. */
void library_show_outside(App *app, const char *path);
/* Lets the player look through their folders for a world or a postcard, and opens it. */
Screen *import_screen(App *app);
