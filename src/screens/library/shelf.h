/* The saves as the library lays them out: a row for each world, and beneath the one that is opened
 * out, its checkpoints and its history. A Shelf owns its lists and draws nothing. */
#pragma once

#include "store/saves.h"

typedef enum {
    SHELF_WORLD,      /* or a checkpoint whose world is gone, or a file that cannot be read */
    SHELF_CHECKPOINT, /* beneath its world */
    SHELF_HISTORY,
} ShelfRowKind;

typedef struct {
    ShelfRowKind kind;
    SaveEntry *entry;
    const SaveEntry *world; /* that it lies beneath, or itself */
    bool unfolded;
    bool twin; /* another row is a copy of the same world */
} ShelfRow;

/* Zero is empty. Set the first three, then call shelf_arrange. */
typedef struct {
    bool deleted;              /* show those, and not the rest */
    const char *search;        /* borrowed; may be NULL */
    char unfolded[PATH_BYTES]; /* the world that is opened out */

    SaveList saves, history;
    ShelfRow *rows;
    size_t count, capacity;
} Shelf;

/* Reads the folder again. The rows are gone until shelf_arrange. */
bool shelf_read(Shelf *shelf, const char *folder, Error *error);
void shelf_arrange(Shelf *shelf, const char *folder);
void shelf_free(Shelf *shelf);

/* The row of that file, or -1. */
int shelf_find(const Shelf *shelf, const char *path);
/* Whether it is where its world was left, to go back to another state. */
bool shelf_row_is_left(const ShelfRow *row);
