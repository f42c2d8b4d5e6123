/* The inside of an Input, which input_events.c fills in and input.c answers from. */
#pragma once

#include "platform/input.h"
#include "platform/meanings.h"

enum {
    STICK_DEAD_ZONE = 9000,
    AXIS_PRESS = 18000, /* a trigger, or the stick in a menu, presses here and lets go at half */
    REPEAT_DELAY = 380, /* milliseconds */
    REPEAT_INTERVAL = 70,
    PAD_IDLE = 2 * 60 * 1000,
    /* The stick's four ways are held after the buttons, in the order of ACTION_UP. */
    STICK_WAYS = PAD_BUTTON_COUNT,
    SWITCH_COUNT = STICK_WAYS + 4,
};

#define WAYS(first) (ACTION_BIT((first) + 4) - ACTION_BIT(first))
#define REPEATING (WAYS(ACTION_UP) | (ACTION_BIT(ACTION_ZOOM_IN + 1) - ACTION_BIT(ACTION_NEXT)))

#define STRIDING (WAYS(ACTION_NORTH) | ACTION_BIT(ACTION_RUN))

/* A key, or a pad's button. */
typedef struct {
    Actions meant; /* when it went down; 0 while it is up */
    bool stale;    /* it has been down since before this screen */
} Switch;

/* What one frame has seen. */
typedef struct {
    bool full; /* it has had its press */
    Actions pressed;
    SDL_Keysym key;
    SDL_Scancode mouse_key;
    int button;
    char text[256];
} Frame;

struct Input {
    Bindings *bindings;
    Device device;
    bool typing, muted;
    bool run_toggles, running; /* the second is for the first */
    uint64_t now;
    Frame frame;
    Actions tapped;

    Switch keys[SDL_NUM_SCANCODES], switches[SWITCH_COUNT];
    Actions carried; /* what a stale one still holds */
    Actions held;    /* all of those together */
    bool stale_text; /* the next text is a stale key's */
    int repeating;   /* a pad's switch; keyboards repeat by themselves */
    uint64_t repeat_at;

    SDL_JoystickID pad; /* the one used last, and the only one heard */
    PadMake make;
    uint64_t pad_used_at;
    SDL_Point stick;
    Pointer pointer;
    char composing[256];
    int typed_ahead;
};

void input_note_press(Input *input, Actions actions, Device device);
/* After any key or button has gone down or up. */
void input_recount_held(Input *input);
