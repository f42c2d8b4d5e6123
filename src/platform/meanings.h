/* Which actions a key or a pad button stands for: the player's bindings, joined with the fixed keys
 * of the menus. Private to input.c. */
#pragma once

#include "platform/bindings.h"

typedef uint64_t Actions; /* a bit for each */

#define ACTION_BIT(action) ((Actions)1 << (action))

/* The ordinary key that a press stands for: Esc wherever the user has put it, and the keypad's
 * arrows while Num Lock is off. A key that is bound in its own right stays itself. */
SDL_Keysym meanings_plain_key(const Bindings *bindings, SDL_Keysym key);
/* While `typing`, keys that write or edit text stand for nothing. */
Actions meanings_of_key(const Bindings *bindings, SDL_Keysym key, bool typing);
Actions meanings_of_button(const Bindings *bindings, int button);
/* The action, and what its key does in menus. */
Actions meanings_of_action(Action action);

Label meanings_label(const Bindings *bindings, Action action, Device device, PadMake make);

bool meanings_is_bound(const Bindings *bindings, SDL_Scancode key);
