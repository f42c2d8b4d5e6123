/* Opening and leaving worlds. Every way out of one is a Departure, which saves it first. */
#pragma once

#include "screens/app.h"

typedef enum { DEPART_QUIT, DEPART_TITLE, DEPART_NEW, DEPART_LOAD, DEPART_WATCH } DepartureKind;

typedef struct {
    DepartureKind kind;
    Seed seed;             /* of a new world */
    char path[PATH_BYTES]; /* of the save or the recording */
    char into[PATH_BYTES]; /* see game_load; may be empty */
    bool pin;              /* once it is loaded, pin the seed's place on its map */
} Departure;

/* If the open world cannot be saved, or the next cannot be opened, this asks the player. */
Transition worlds_depart(App *app, const Departure *departure);
/* The same, giving up whatever is not saved. */
Transition worlds_abandon(App *app, const Departure *departure);
Transition worlds_load(App *app, const char *path);
/* A seed or a place that was typed or brought: begins its world, or continues it, or asks which. */
Transition worlds_visit(App *app, const Seed *seed);
/* Whether that is one of the worlds that worlds_visit considers. */
bool worlds_is_on_offer(const SaveEntry *entry, const Seed *seed);
/* Tells the player, before long, of any listed file that cannot be opened. */
void worlds_mention_unknown(App *app, const SaveList *list);
/* A postcard, a save or a recording that was dropped on the window. */
Transition worlds_open_file(App *app, const char *path);

/* Opens what the command line asked for, if anything. */
bool worlds_open_first(App *app, Error *error);
void worlds_close(App *app);
/* Once a frame, before drawing: autosaves, and warns while that fails. */
void worlds_tend(App *app);
/* Waits, and draws on the canvas. */
bool worlds_save(App *app, Error *error);
/* For when nobody is there to ask: saves the open world wherever it can. */
void worlds_rescue(App *app);

/* What to do about a save that failed, and about one that is damaged. */
Screen *unsaved_screen(const Departure *departure, const Error *error);
bool is_unsaved_screen(const Screen *screen);
Screen *damaged_screen(const SaveEntry *entry, const Error *error);
/* Takes the list, which is not empty. */
Screen *choice_screen(const Seed *seed, SaveList offered);
