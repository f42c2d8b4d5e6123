/* Keyboard, mouse and pads, as actions and a pointer in canvas pixels. An Input owns the open pads
 * and borrows the bindings. The app feeds it events, at most one press a frame, so that presses are
 * handled in order however fast they come.
 *
 * A frame may hold no tick, or several. So a screen's draw asks what was `pressed` this frame, and
 * its tick asks what is `held`, or was `tapped` since the last tick. A change of screen forgets
 * presses and taps, and a covered screen sees no input at all. */
#pragma once

#include "base/coords.h"
#include "platform/bindings.h"

typedef enum { MOUSE_LEFT, MOUSE_RIGHT, MOUSE_BUTTON_COUNT } MouseButton;

typedef struct {
    SDL_Point at;
    SDL_Point moved; /* this frame */
    bool inside;     /* the window */
    bool held[MOUSE_BUTTON_COUNT];
    bool pressed[MOUSE_BUTTON_COUNT], released[MOUSE_BUTTON_COUNT]; /* this frame */
    int clicks; /* of that press: 2 for a double click */
    int wheel;  /* notches this frame; positive is away from the player */
} Pointer;

/* This frame's press as it came, for text fields and for rebinding. */
typedef struct {
    SDL_Keysym key;         /* its scancode is SDL_SCANCODE_UNKNOWN for none; repeats count */
    int button;             /* of a pad, or PAD_NONE */
    const char *text;       /* typed; never NULL */
    const char *composing;  /* what an input method has not yet committed; never NULL */
    SDL_Scancode mouse_key; /* see bindings_mouse_key */
} Stroke;

typedef struct Input Input;

/* For a draw. The four menu directions, paging and zooming repeat while held. While a text field
 * has the focus, keys that write or edit text press nothing. */
bool input_pressed(const Input *input, Action action);
/* Takes the press away from whoever asks later in the frame. */
bool input_take(Input *input, Action action);

/* For a tick. A tap shorter than a tick counts as held for one. */
bool input_held(const Input *input, Action action);
bool input_tapped(const Input *input, Action action);
/* By holding the run key, or by having pressed it. */
bool input_running(const Input *input);
/* Where the movement keys or the left stick lead; false for nowhere. */
bool input_direction(const Input *input, Direction *direction);
/* The same, each axis from -1 to 1 and as fine as the stick is: for panning. */
SDL_FPoint input_stick(const Input *input);

Pointer input_pointer(const Input *input);
Stroke input_stroke(const Input *input);
/* The one used last. */
Device input_device(const Input *input);
/* The pad's button if that is in use, else the key: "Space", "LB". Empty if there is none. */
Label input_label(const Input *input, Action action);
/* As it is printed on the pad that was used last. */
Label input_button_label(const Input *input, int button);

/* The rest is for the app's loop. */
Input *input_create(Bindings *bindings);
void input_destroy(Input *input);
/* Looking for pads can take a while, so it waits until the first frame has been shown. */
void input_find_pads(void);
/* `now` is in milliseconds. `typing` says that a text field has the focus. */
void input_begin_frame(Input *input, uint64_t now, bool typing);
/* False if the event must wait for the next frame, because this one has its press. */
bool input_accepts(const Input *input, const SDL_Event *event);
/* Mouse positions are already in canvas pixels. */
void input_handle(Input *input, const SDL_Event *event);
/* Presses it this frame, as its key would. */
void input_press(Input *input, Action action);
/* Text input has just been turned on, and that many keys went down before it was: they bring no
 * text, so they are to type what is printed on them. */
void input_type_ahead(Input *input, int keys);
/* Then, for a frame that is to have no presses: input_accepts leaves them for a later one. */
void input_hold(Input *input);
void input_end_tick(Input *input);
void input_forget_presses(Input *input);
/* The same, and what is down does nothing until it is pressed anew; except that the player walks
 * on when `returning` to a screen beneath. */
void input_change_screen(Input *input, bool returning);
/* Within the last minutes. The desktop cannot tell, and would blank the screen. */
bool input_pad_in_use(const Input *input);
void input_set_run_toggles(Input *input, bool toggles);
void input_mute(Input *input, bool muted);
