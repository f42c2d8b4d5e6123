/* The screens that others open. Each constructor returns a screen for a Transition to carry. */
#pragma once

#include "screens/app.h"

Screen *title_screen(App *app);
Screen *seed_screen(App *app);
Screen *saves_screen(App *app);
Screen *options_screen(App *app);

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
