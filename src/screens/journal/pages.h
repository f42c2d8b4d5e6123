/* The journal's collections: for each, how many things there are to find and how to show one. */
#pragma once

#include "screens/common/wording.h"
#include "screens/journal/exhibit.h"

typedef enum {
    COLLECTION_BIOMES,
    COLLECTION_ANIMALS,
    COLLECTION_LANDMARKS,
    COLLECTION_RELICS,
    COLLECTION_COUNT
} CollectionId;

typedef struct {
    Exhibit small, large;
    Phrase name;
    char about[256]; /* or, until it is found, where to look */
    bool befriended;
} Entry;

typedef struct {
    const char *name;
    SpriteId icon;
    int size;
    Entry (*entry)(const Journal *journal, int index);
} Collection;

extern const Collection COLLECTIONS[COLLECTION_COUNT];

int collection_found(CollectionId collection, const Journal *journal);
