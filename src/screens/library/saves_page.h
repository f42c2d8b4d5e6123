/* The library's pages of worlds and of what was deleted, which are one list seen two ways. */
#pragma once

#include "screens/common/chores.h"
#include "screens/library/save_view.h"
#include "ui/field.h"

enum { LIBRARY_SIDE_WIDTH = THUMBNAIL_WIDTH + 24, LIBRARY_GAP = 8 };

/* Start from zero and call saves_page_open. */
typedef struct {
    Shelf shelf;
    Chore *stocking; /* reads it the first time */
    bool stocked;
    List list;
    SavePictures pictures;
    Field search;
    /* The save just deleted. It keeps its row and the selection, so that a second press or click
     * finds nothing to act on. */
    char buried[PATH_BYTES];
} SavesPage;

void saves_page_open(SavesPage *page);
void saves_page_show_deleted(SavesPage *page, App *app, bool deleted);
Transition saves_page_draw(SavesPage *page, App *app, SDL_Rect area);
void saves_page_free(SavesPage *page);

/* The rest is shared by saves_page.c and saves_actions.c. NULL if there are no rows. */
const ShelfRow *saves_page_selection(const SavesPage *page);
/* Lays the rows out again, after reading the folder if `changed`. It selects the save at `path`, if
 * that is not NULL and is on show. */
void saves_page_refresh(SavesPage *page, App *app, bool changed, const char *path);

typedef Transition SavesAction(SavesPage *page, App *app);

SavesAction saves_action_checkpoint, saves_action_load, saves_action_rename, saves_action_export,
    saves_action_delete, saves_action_restore, saves_action_erase;
