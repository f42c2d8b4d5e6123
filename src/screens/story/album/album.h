/* A journal page of things to find: their pictures in a grid, and beside it the one attended to. */
#pragma once

#include "screens/journal/exhibit.h"
#include "screens/journal/story_page.h"
#include "words/words.h"

typedef struct {
    Exhibit picture;
    bool starred;
    const char *name;
    Speech about; /* or, until it is found, where to look */
} AlbumEntry;

typedef struct {
    int size, columns;
    AlbumEntry (*entry)(const Sim *sim, int index);
} Album;

/* Returns `foot` pixels under the grid, for a widget of the page's own. */
SDL_Rect album_draw(App *app, SDL_Rect area, PagePlace *place, Album album, int foot);
