/* A gamepad's buttons, and what each make has printed on them. */
#pragma once

#include <SDL.h>

#include "platform/action.h"

enum {
    /* The triggers count as buttons, after SDL's own. */
    PAD_NONE = -1,
    PAD_LEFT_TRIGGER = SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1,
    PAD_RIGHT_TRIGGER,
    PAD_BUTTON_COUNT,
};

/* The settings file always uses the names of PAD_XBOX. */
typedef enum { PAD_XBOX, PAD_PLAYSTATION, PAD_NINTENDO, PAD_MAKE_COUNT } PadMake;

PadMake pad_make(SDL_GameControllerType type);
/* Empty for PAD_NONE. */
Label pad_label(PadMake make, int button);
