#include "screens/common/listing.h"

typedef struct {
    Chore chore;
    const char *folder;
    Lister *lister;
    Listing found;
} Reading;

static void read_saves(Chore *chore) {
    Reading *self = (Reading *)chore;
    Error error;
    if (!self->lister(self->folder, &self->found.saves, &error)) {
        self->found.error = error;
    }
    self->found.arrived = true;
}

static void deliver(Chore *chore, App *app) {
    (void)app;
    Reading *self = (Reading *)chore;
    if (chore->owner) {
        *(Listing *)chore->owner = self->found;
    } else {
        listing_free(&self->found);
    }
}

void listing_start(Listing *listing, App *app, Lister *lister) {
    static const ChoreType TYPE = {read_saves, deliver};
    Reading *self = chore_create(&TYPE, sizeof *self);
    self->folder = app->saves_folder;
    self->lister = lister;
    listing_free(listing);
    chore_start_for(app, &self->chore, listing, &listing->reading);
}

bool listing_arrives(Listing *listing, App *app) {
    if (listing->reading) {
        chores_hold(app, "Reading the library");
    }
    bool arrived = listing->arrived;
    listing->arrived = false;
    return arrived;
}

void listing_free(Listing *listing) {
    chore_drop(&listing->reading);
    saves_list_free(&listing->saves);
    *listing = (Listing){0};
}
