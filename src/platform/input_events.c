/* What each of SDL's events does to an Input. */
#include "base/numbers.h"
#include "base/text.h"
#include "platform/input_private.h"

static void type_key(Input *input, SDL_Keysym key) {
    bool shifted = key.mod & KMOD_SHIFT;
    if (key.sym >= SDLK_SPACE && key.sym < SDLK_DELETE && (!shifted || SDL_islower(key.sym)) &&
        !(key.mod & (KMOD_CTRL | KMOD_ALT | KMOD_GUI))) {
        input->frame.text[0] = (char)(shifted ? SDL_toupper(key.sym) : key.sym);
    }
}

static void handle_key(Input *input, const SDL_KeyboardEvent *event) {
    SDL_Scancode key = event->keysym.scancode;
    if (key == SDL_SCANCODE_UNKNOWN || key >= SDL_NUM_SCANCODES) {
        return;
    }
    if (event->type == SDL_KEYUP) {
        input->keys[key] = (Switch){0};
        input->stale_text = false;
        input_recount_held(input);
        return;
    }
    bool ahead = input->typed_ahead > 0;
    input->typed_ahead -= ahead;
    input->stale_text = event->repeat && input->keys[key].stale;
    if (input->stale_text) {
        return;
    }
    SDL_Keysym plain = meanings_plain_key(input->bindings, event->keysym);
    Actions actions = meanings_of_key(input->bindings, plain, input->typing);
    input_note_press(input, event->repeat ? actions & REPEATING : actions, DEVICE_KEYBOARD);
    if (!event->repeat || input->typing) {
        input->frame.key = plain;
    }
    if (ahead) {
        type_key(input, plain);
    }
    input->keys[key] = (Switch){.meant = actions};
    input_recount_held(input);
}

static void handle_text(Input *input, const char *text) {
    /* On some layouts a shortcut types its letter as well. AltGr can arrive as Ctrl and Alt. */
    int modifiers = input->frame.key.mod;
    bool shortcut = (modifiers & (KMOD_CTRL | KMOD_GUI)) && !(modifiers & (KMOD_ALT | KMOD_MODE));
    if (input->typing && !shortcut && !input->stale_text) {
        SDL_strlcat(input->frame.text, text, sizeof input->frame.text);
        input_note_press(input, 0, DEVICE_KEYBOARD);
    }
    input->composing[0] = '\0';
}

static void handle_switch(Input *input, int index, bool down) {
    bool is_button = index < STICK_WAYS;
    Actions actions = 0;
    if (down) {
        actions = is_button ? meanings_of_button(input->bindings, index)
                            : ACTION_BIT(ACTION_UP + (index - STICK_WAYS));
        input_note_press(input, actions, DEVICE_PAD);
        input->frame.button = is_button ? index : PAD_NONE;
        input->repeating = index;
        input->repeat_at = input->now + REPEAT_DELAY;
    }
    input->switches[index] = (Switch){.meant = actions};
    input_recount_held(input);
}

static void handle_travel(Input *input, int index, int travel) {
    bool was_down = input->switches[index].meant != 0;
    bool down = travel > (was_down ? AXIS_PRESS / 2 : AXIS_PRESS);
    if (down != was_down) {
        handle_switch(input, index, down);
    }
}

static void handle_axis(Input *input, int axis, int value) {
    if (axis == SDL_CONTROLLER_AXIS_LEFTX || axis == SDL_CONTROLLER_AXIS_LEFTY) {
        bool across = axis == SDL_CONTROLLER_AXIS_LEFTX;
        *(across ? &input->stick.x : &input->stick.y) = value;
        handle_travel(input, STICK_WAYS + across, -value);
        handle_travel(input, STICK_WAYS + across + 2, value);
    } else if (axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        handle_travel(input, PAD_LEFT_TRIGGER, value);
    } else if (axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT) {
        handle_travel(input, PAD_RIGHT_TRIGGER, value);
    }
}

static void move_pointer(Input *input, int x, int y) {
    Pointer *pointer = &input->pointer;
    if (pointer->inside) {
        pointer->moved.x += x - pointer->at.x;
        pointer->moved.y += y - pointer->at.y;
    }
    pointer->at = (SDL_Point){x, y};
    pointer->inside = true;
    if (pointer->moved.x || pointer->moved.y) {
        input->device = DEVICE_MOUSE;
    }
}

static void handle_click(Input *input, const SDL_MouseButtonEvent *event) {
    bool down = event->type == SDL_MOUSEBUTTONDOWN;
    move_pointer(input, event->x, event->y);
    /* A button that is bound does that in place of what it usually does. */
    SDL_Scancode key = bindings_mouse_key(event->button);
    bool bound = key && meanings_is_bound(input->bindings, key);
    Actions actions = event->button == SDL_BUTTON_X1 ? ACTION_BIT(ACTION_BACK) : 0;
    if (bound) {
        actions = meanings_of_key(input->bindings, (SDL_Keysym){.scancode = key}, false);
    }
    input_note_press(input, down ? actions : 0, DEVICE_MOUSE);
    if (key) {
        input->frame.mouse_key = down ? key : SDL_SCANCODE_UNKNOWN;
        input->keys[key] = (Switch){.meant = down ? actions : 0};
        input_recount_held(input);
    }
    if (event->button == SDL_BUTTON_LEFT || (event->button == SDL_BUTTON_RIGHT && !bound)) {
        Pointer *pointer = &input->pointer;
        MouseButton button = event->button == SDL_BUTTON_LEFT ? MOUSE_LEFT : MOUSE_RIGHT;
        pointer->pressed[button] = down;
        pointer->released[button] = !down && pointer->held[button];
        pointer->held[button] = down;
        pointer->clicks = event->clicks;
    }
}

static void release_pads(Input *input) {
    memset(input->switches, 0, sizeof input->switches);
    input->stick = (SDL_Point){0, 0};
    input_recount_held(input);
}

/* Another pad takes the lead only by a deliberate push, so that an idle one's jitter is ignored. */
static bool hears_pad(Input *input, SDL_JoystickID pad, bool deliberate) {
    if (deliberate) {
        if (pad != input->pad) {
            release_pads(input);
        }
        input->pad = pad;
        input->make = pad_make(SDL_GameControllerGetType(SDL_GameControllerFromInstanceID(pad)));
        input->pad_used_at = input->now;
    }
    return pad == input->pad;
}

static void remove_pad(Input *input, SDL_JoystickID pad) {
    SDL_GameControllerClose(SDL_GameControllerFromInstanceID(pad));
    if (pad == input->pad) {
        release_pads(input);
        input->device = input->device == DEVICE_PAD ? DEVICE_KEYBOARD : input->device;
    }
}

static void handle_window(Input *input, const SDL_WindowEvent *event) {
    if (event->event == SDL_WINDOWEVENT_LEAVE) {
        input->pointer.inside = false;
    } else if (event->event == SDL_WINDOWEVENT_FOCUS_LOST) {
        memset(input->keys, 0, sizeof input->keys);
        memset(input->pointer.held, 0, sizeof input->pointer.held);
        release_pads(input);
    }
}

/* SDL_TEXTEDITING_EXT and its event, which headers before 2.0.22 do not have. */
enum { LONG_EDITING = 0x305 };

static void handle_long_editing(Input *input, const SDL_Event *event) {
    struct {
        uint32_t type, timestamp, window;
        char *text;
    } editing;
    SDL_memcpy(&editing, event, sizeof editing);
    text_format(input->composing, sizeof input->composing, "%s", editing.text);
    SDL_free(editing.text);
}

bool input_accepts(const Input *input, const SDL_Event *event) {
    switch (event->type) {
    case SDL_TEXTINPUT: /* belongs with the key that typed it */
        return strlen(input->frame.text) + strlen(event->text.text) < sizeof input->frame.text;
    case SDL_KEYDOWN:
    case SDL_MOUSEMOTION:
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
    case SDL_MOUSEWHEEL:
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERAXISMOTION:
        return !input->frame.full;
    default:
        return true;
    }
}

void input_handle(Input *input, const SDL_Event *event) {
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        handle_key(input, &event->key);
        break;
    case SDL_TEXTINPUT:
        handle_text(input, event->text.text);
        break;
    case SDL_TEXTEDITING:
        text_format(input->composing, sizeof input->composing, "%s", event->edit.text);
        break;
    case LONG_EDITING:
        handle_long_editing(input, event);
        break;
    case SDL_KEYMAPCHANGED:
        if (!input->bindings->own_keys) {
            bindings_default_keys(input->bindings);
        }
        break;
    case SDL_MOUSEMOTION:
        move_pointer(input, event->motion.x, event->motion.y);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        handle_click(input, &event->button);
        break;
    case SDL_MOUSEWHEEL:
        input->pointer.wheel += event->wheel.y;
        input->device = DEVICE_MOUSE;
        break;
    case SDL_CONTROLLERDEVICEADDED:
        SDL_GameControllerOpen(event->cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        remove_pad(input, event->cdevice.which);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        if (event->cbutton.button < PAD_LEFT_TRIGGER &&
            hears_pad(input, event->cbutton.which, event->type == SDL_CONTROLLERBUTTONDOWN)) {
            handle_switch(input, event->cbutton.button, event->type == SDL_CONTROLLERBUTTONDOWN);
        }
        break;
    case SDL_CONTROLLERAXISMOTION:
        if (hears_pad(input, event->caxis.which, ABS(event->caxis.value) > STICK_DEAD_ZONE)) {
            handle_axis(input, event->caxis.axis, event->caxis.value);
        }
        break;
    case SDL_WINDOWEVENT:
        handle_window(input, &event->window);
        break;
    default:
        break;
    }
}
