/* A screen is a few callbacks. Each returns a Transition, which the app applies between frames.
 * A screen's own struct starts with a Screen and is one block from screen_create; the stack owns
 * it, and frees it after `close`. */
#pragma once

#include "base/os.h"
#include "gen/seed.h"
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
    TRANSITION_DEPART, /* only its departure */
} TransitionKind;

typedef enum {
    DEPART_QUIT,
    DEPART_TITLE,
    DEPART_NEW,   /* seed */
    DEPART_SEED,  /* seed: begins its world, or continues it, or asks which */
    DEPART_LOAD,  /* path */
    DEPART_WATCH, /* path */
    DEPART_FILE,  /* path: a postcard, a save or a recording */
} DepartureKind;

/* Every way out of a world, or into one. The open world is saved first; if it cannot be, or the
 * next cannot be opened, the app asks the player. */
typedef struct {
    DepartureKind kind;
    Seed seed;
    char path[PATH_BYTES];
    char into[PATH_BYTES]; /* see session_load; may be empty */
    bool pin;              /* once it is loaded, pin the seed's place on its map */
    bool abandon;          /* give up whatever is not saved */
} Departure;

typedef struct {
    TransitionKind kind;
    Screen *screen;
    Departure *departure; /* owned; it follows the change of screen. May be NULL */
} Transition;

#define SCREEN_STAY ((Transition){.kind = TRANSITION_STAY})
#define SCREEN_PUSH(next) ((Transition){TRANSITION_PUSH, .screen = (next)})
#define SCREEN_POP ((Transition){.kind = TRANSITION_POP})
#define SCREEN_REPLACE(next) ((Transition){TRANSITION_REPLACE, .screen = (next)})
#define SCREEN_UNWIND ((Transition){.kind = TRANSITION_UNWIND})
#define SCREEN_RESET(next) ((Transition){TRANSITION_RESET, .screen = (next)})
#define SCREEN_QUIT screen_depart((Departure){.kind = DEPART_QUIT})

Transition screen_depart(Departure departure);
/* The same from a question that has been answered, which goes first. */
Transition screen_close_and_depart(Departure departure);
/* For DEPART_LOAD and DEPART_FILE. */
Departure departure_to(DepartureKind kind, const char *path);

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
