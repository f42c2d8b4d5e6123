/* Which key and which pad button does what. Keys are held by position (scancode) and labelled by
 * the layout in use. A plain value, kept in the settings. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

#include "platform/pad.h"

enum { KEYS_PER_ACTION = 2 };

typedef struct {
    SDL_Scancode keys[ACTION_BINDABLE_COUNT][KEYS_PER_ACTION]; /* SDL_SCANCODE_UNKNOWN for none */
    int buttons[ACTION_BINDABLE_COUNT];
    bool own_keys; /* the player has chosen keys, so they no longer follow the layout */
} Bindings;

/* For the layout in use. Movement keeps its position and a letter action follows its letter; one
 * whose letter is missing, or taken by movement, has its US position. */
void bindings_default_keys(Bindings *bindings);
void bindings_default_buttons(Bindings *bindings);

/* Another action that had that key or button gets this action's old one in exchange. Both return
 * that action, or else this one. */
Action bindings_set_key(Bindings *bindings, Action action, int column, SDL_Scancode key);
Action bindings_set_button(Bindings *bindings, Action action, int button);

/* Where the layout in use has a lower-case Latin letter, or else where a US keyboard does. */
SDL_Scancode bindings_letter_key(char letter);
/* The Latin letter that a press stands for in a shortcut, on any layout; or 0. */
char bindings_shortcut_letter(SDL_Keysym key);

/* Of a bindable action: "Open the map", and "map" for the settings file. */
const char *bindings_title(Action action);
const char *bindings_name(Action action);

/* Each mouse button but the left can be bound as if it were a key, by a scancode that SDL does not
 * use. Both give SDL_SCANCODE_UNKNOWN for any other. */
SDL_Scancode bindings_mouse_key(int button);
SDL_Scancode bindings_mouse_key_named(const char *name);
bool bindings_is_mouse_key(SDL_Scancode key);

/* Empty for no key. */
Label bindings_key_label(SDL_Scancode key);
