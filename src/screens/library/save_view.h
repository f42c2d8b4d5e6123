/* How a save looks: as a row of a list, and in full beside it. */
#pragma once

#include "screens/common/thumbnail.h"
#include "screens/library/shelf.h"

enum {
    SAVE_ROW_HEIGHT = 2 * TEXT_HEIGHT + 4,
    SAVE_PICTURES_KEPT = 16 /* more than are in sight */
};

/* The pictures of the rows in sight, read a few a frame so that scrolling never waits for them.
 * Zero is empty; forget them whenever the entries change. */
typedef struct {
    struct {
        const SaveEntry *entry; /* whose it is, or NULL */
        Thumbnail thumbnail;
    } slots[SAVE_PICTURES_KEPT];
    uint64_t frame; /* App.now, when `read` was last zero */
    int read;
} SavePictures;

void save_pictures_forget(SavePictures *pictures);

/* `index` is the row's place in its list. `tag` stands in for the usual one unless it is NULL. */
void save_view_row(App *app, SavePictures *pictures, const ShelfRow *row, int index,
                   const char *tag, SDL_Rect area);
/* The picture, then the whole name, then as many facts as fit. */
void save_view_details(App *app, SavePictures *pictures, const ShelfRow *row, int index,
                       SDL_Rect area);

bool save_is_open(const App *app, const SaveEntry *entry);
