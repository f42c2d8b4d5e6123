/* The screens that others open. Each constructor returns a screen for a Transition to carry. */
#pragma once

#include "screens/context.h"

Screen *title_screen(App *app);
Screen *seed_screen(App *app);
Screen *saves_screen(App *app);
Screen *options_screen(App *app);
Screen *help_screen(App *app);

/* The title's lettering, centred, with its top at y. */
void title_draw_lettering(App *app, int y);

/* What to do about a save that failed, and about one that is damaged. */
Screen *unsaved_screen(const Departure *departure, const Error *error);
bool is_unsaved_screen(const Screen *screen);
Screen *damaged_screen(const SaveEntry *entry, const Error *error);
/* Which world a seed is meant for. Takes the list, which is not empty. */
Screen *choice_screen(const Seed *seed, SaveList offered);

/* These need an open world. The play screen is the bottom of the stack while one is. */
Screen *play_screen(App *app);
Screen *pause_screen(App *app);
Screen *map_screen(App *app);
Screen *journal_screen(App *app);
Screen *inventory_screen(App *app);

/* Asks for a line of text over the screen beneath. The strings are copied. */
typedef struct {
    const char *title, *text;
    const char *placeholder; /* may be NULL */
    const char *verb;        /* on the button: "Write" */
    size_t limit;            /* characters */
    /* False keeps the prompt open and shows the error. Not called if the player goes back. */
    bool (*accept)(App *app, void *context, const char *text, Error *error);
    void *context; /* must outlive the prompt, as the screen beneath does */
} Prompt;

Screen *prompt_screen(Prompt prompt);
