#include "platform/input.h"

#include "base/memory.h"
#include "base/text.h"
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

Input *input_create(Bindings *bindings) {
    Input *input = memory_zeroed(1, sizeof *input);
    input->bindings = bindings;
    input->frame.button = PAD_NONE;
    return input;
}

void input_find_pads(void) {
    /* If this fails the game plays on. Pads already plugged in arrive as events. */
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void input_destroy(Input *input) {
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER); /* closes the pads */
    free(input);
}

static Actions held_by(const Input *input, Switch down) {
    return down.stale ? down.meant & input->carried : down.meant;
}

static void recount_held(Input *input) {
    input->held = 0;
    for (size_t key = 0; key < COUNT_OF(input->keys); key++) {
        input->held |= held_by(input, input->keys[key]);
    }
    for (size_t index = 0; index < COUNT_OF(input->switches); index++) {
        input->held |= held_by(input, input->switches[index]);
    }
}

static void press(Input *input, Actions actions, Device device) {
    input->frame.full = true;
    input->frame.pressed |= actions;
    input->tapped |= actions;
    input->device = device;
    input->running = input->running != ((actions & ACTION_BIT(ACTION_RUN)) != 0);
}

void input_press(Input *input, Action action) {
    press(input, meanings_of_action(action), input->device);
}

static void forget_frame(Input *input) {
    input->frame = (Frame){.button = PAD_NONE};
    Pointer *pointer = &input->pointer;
    memset(pointer->pressed, 0, sizeof pointer->pressed);
    memset(pointer->released, 0, sizeof pointer->released);
    pointer->moved = (SDL_Point){0, 0};
    pointer->wheel = 0;
}

void input_begin_frame(Input *input, uint64_t now, bool typing) {
    forget_frame(input);
    input->now = now;
    input->typing = typing;
    if (!typing) {
        input->composing[0] = '\0';
        input->typed_ahead = 0;
    }
    if (now >= input->repeat_at) {
        input->frame.pressed = held_by(input, input->switches[input->repeating]) & REPEATING;
        input->repeat_at = now + REPEAT_INTERVAL;
    }
}

void input_hold(Input *input) {
    input->frame.pressed = 0;
    input->frame.full = true;
}

void input_end_tick(Input *input) {
    input->tapped = 0;
}

void input_forget_presses(Input *input) {
    forget_frame(input);
    input->tapped = 0;
    /* The click that closed a menu must not go on to walk. */
    memset(input->pointer.held, 0, sizeof input->pointer.held);
}

void input_change_screen(Input *input, bool returning) {
    input_forget_presses(input);
    for (size_t key = 0; key < COUNT_OF(input->keys); key++) {
        input->keys[key].stale = true;
    }
    for (size_t index = 0; index < COUNT_OF(input->switches); index++) {
        input->switches[index].stale = true;
    }
    input->carried = returning ? STRIDING : 0;
    recount_held(input);
}

void input_set_run_toggles(Input *input, bool toggles) {
    input->running = input->running && input->run_toggles;
    input->run_toggles = toggles;
}

void input_mute(Input *input, bool muted) {
    input->muted = muted;
}

void input_type_ahead(Input *input, int keys) {
    input->typed_ahead = keys;
}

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
        recount_held(input);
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
    press(input, event->repeat ? actions & REPEATING : actions, DEVICE_KEYBOARD);
    if (!event->repeat || input->typing) {
        input->frame.key = plain;
    }
    if (ahead) {
        type_key(input, plain);
    }
    input->keys[key] = (Switch){.meant = actions};
    recount_held(input);
}

static void handle_text(Input *input, const char *text) {
    /* On some layouts a shortcut types its letter as well. AltGr can arrive as Ctrl and Alt. */
    int modifiers = input->frame.key.mod;
    bool shortcut = (modifiers & (KMOD_CTRL | KMOD_GUI)) && !(modifiers & (KMOD_ALT | KMOD_MODE));
    if (input->typing && !shortcut && !input->stale_text) {
        SDL_strlcat(input->frame.text, text, sizeof input->frame.text);
        press(input, 0, DEVICE_KEYBOARD);
    }
    input->composing[0] = '\0';
}

static void handle_switch(Input *input, int index, bool down) {
    bool is_button = index < STICK_WAYS;
    Actions actions = 0;
    if (down) {
        actions = is_button ? meanings_of_button(input->bindings, index)
                            : ACTION_BIT(ACTION_UP + (index - STICK_WAYS));
        press(input, actions, DEVICE_PAD);
        input->frame.button = is_button ? index : PAD_NONE;
        input->repeating = index;
        input->repeat_at = input->now + REPEAT_DELAY;
    }
    input->switches[index] = (Switch){.meant = actions};
    recount_held(input);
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
    press(input, down ? actions : 0, DEVICE_MOUSE);
    if (key) {
        input->frame.mouse_key = down ? key : SDL_SCANCODE_UNKNOWN;
        input->keys[key] = (Switch){.meant = down ? actions : 0};
        recount_held(input);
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
    recount_held(input);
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

bool input_pressed(const Input *input, Action action) {
    return !input->muted && (input->frame.pressed & ACTION_BIT(action));
}

bool input_take(Input *input, Action action) {
    bool pressed = input_pressed(input, action);
    if (pressed) {
        input->frame.pressed &= ~ACTION_BIT(action);
    }
    return pressed;
}

bool input_running(const Input *input) {
    return input->run_toggles ? input->running : input_held(input, ACTION_RUN);
}

bool input_held(const Input *input, Action action) {
    return !input->muted && ((input->held | input->tapped) & ACTION_BIT(action));
}

bool input_tapped(const Input *input, Action action) {
    return !input->muted && (input->tapped & ACTION_BIT(action));
}

SDL_FPoint input_stick(const Input *input) {
    int x = input_held(input, ACTION_EAST) - input_held(input, ACTION_WEST);
    int y = input_held(input, ACTION_SOUTH) - input_held(input, ACTION_NORTH);
    SDL_FPoint stick = {(float)input->stick.x, (float)input->stick.y};
    float length = SDL_sqrtf(stick.x * stick.x + stick.y * stick.y);
    if (x || y || input->muted || length <= STICK_DEAD_ZONE) {
        return (SDL_FPoint){(float)x, (float)y};
    }
    float push = MIN(1, (length - STICK_DEAD_ZONE) / (SDL_JOYSTICK_AXIS_MAX - STICK_DEAD_ZONE));
    return (SDL_FPoint){stick.x / length * push, stick.y / length * push};
}

bool input_direction(const Input *input, Direction *direction) {
    SDL_FPoint stick = input_stick(input);
    int64_t x = (int64_t)(stick.x * SDL_JOYSTICK_AXIS_MAX);
    int64_t y = (int64_t)(stick.y * SDL_JOYSTICK_AXIS_MAX);
    *direction = direction_of(x, y);
    return x || y;
}

Pointer input_pointer(const Input *input) {
    return input->muted ? (Pointer){.at = input->pointer.at} : input->pointer;
}

Stroke input_stroke(const Input *input) {
    if (input->muted) {
        return (Stroke){.button = PAD_NONE, .text = "", .composing = ""};
    }
    return (Stroke){input->frame.key, input->frame.button, input->frame.text, input->composing,
                    input->frame.mouse_key};
}

Device input_device(const Input *input) {
    return input->device;
}

Label input_label(const Input *input, Action action) {
    return meanings_label(input->bindings, action, input->device, input->make);
}

Label input_button_label(const Input *input, int button) {
    return pad_label(input->make, button);
}

bool input_pad_in_use(const Input *input) {
    return input->device == DEVICE_PAD && input->now < input->pad_used_at + PAD_IDLE;
}
