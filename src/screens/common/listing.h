/* A list of saves that arrives a few frames after it is asked for. Zero is empty. */
#pragma once

#include "screens/common/chores.h"

typedef struct {
    SaveList saves;
    Error error; /* empty unless the folder could not be read */
    Chore *reading;
    bool arrived;
} Listing;

/* saves_list, or saves_list_latest. */
typedef bool Lister(const char *folder, SaveList *list, Error *error);

void listing_start(Listing *listing, App *app, Lister *lister);
/* Every frame: holds the screen until the list has arrived, and then is true once. */
bool listing_arrives(Listing *listing, App *app);
void listing_free(Listing *listing);
