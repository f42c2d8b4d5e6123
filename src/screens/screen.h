/* A screen is a few callbacks. Each returns a Transition, which the app applies between frames.
 * A screen's own struct starts with a Screen and is one block from screen_create; the stack owns
 * it, and frees it after `close`. */
#pragma once

#include "ui/ui.h"

typedef struct App App;
typedef struct Screen Screen;

typedef enum {
    TRANSITION_STAY,
    TRANSITION_PUSH,
    TRANSITION_POP,
    TRANSITION_REPLACE,
    TRANSITION_UNWIND, /* pop all but the bottom screen */
    TRANSITION_RESET,  /* close every screen, and start again from this one */
    TRANSITION_QUIT,   /* saves first, and asks if that fails */
} TransitionKind;

typedef struct {
    TransitionKind kind;
    Screen *screen;
} Transition;

#define SCREEN_STAY ((Transition){TRANSITION_STAY, NULL})
#define SCREEN_PUSH(screen) ((Transition){TRANSITION_PUSH, screen})
#define SCREEN_POP ((Transition){TRANSITION_POP, NULL})
#define SCREEN_REPLACE(screen) ((Transition){TRANSITION_REPLACE, screen})
#define SCREEN_UNWIND ((Transition){TRANSITION_UNWIND, NULL})
#define SCREEN_RESET(screen) ((Transition){TRANSITION_RESET, screen})
#define SCREEN_QUIT ((Transition){TRANSITION_QUIT, NULL})

/* What the app draws before the screen does. */
typedef enum {
    BEHIND_NOTHING, /* the screen fills the canvas itself */
    BEHIND_WORLD,   /* the open world, dimmed and with no HUD; or else the title's living one */
    BEHIND_SCREEN,  /* the screen beneath, dimmed, which then sees no input */
} Behind;

/* Only `draw` is required. */
typedef struct {
    const char *name; /* in the log, where tests wait for it */
    Behind behind;
    /* Sixty times a second, while it is on top and the window can be seen. */
    Transition (*tick)(Screen *screen, App *app);
    /* Every frame, after any ticks: draws, and acts on widgets and presses. */
    Transition (*draw)(Screen *screen, App *app);
    /* It is on top again. */
    void (*resume)(Screen *screen, App *app);
    /* Must not use the open world, which may already be another. */
    void (*close)(Screen *screen, App *app);
} ScreenType;

struct Screen {
    const ScreenType *type;
    Focus focus;
};

/* A zeroed struct of that size, whose Screen has that type. */
void *screen_create(const ScreenType *type, size_t size);
