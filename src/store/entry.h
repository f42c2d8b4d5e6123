/* Reading one file for a list. Private to the store. */
#pragma once

#include "store/saves.h"

/* From its summary alone. */
void entry_read(SaveEntry *entry, const char *path);
/* The same, at the end of the list: borrowed until the next is added, or NULL. */
SaveEntry *entry_add_if_sound(SaveList *list, const char *path);
/* What a damaged save can be mended from: its backup, or else the latest of its history. */
bool entry_read_fallback(const char *path, Save *save, Error *error);
