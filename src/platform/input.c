#include "base/memory.h"
#include "platform/input_private.h"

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

void input_recount_held(Input *input) {
    input->held = 0;
    for (size_t key = 0; key < COUNT_OF(input->keys); key++) {
        input->held |= held_by(input, input->keys[key]);
    }
    for (size_t index = 0; index < COUNT_OF(input->switches); index++) {
        input->held |= held_by(input, input->switches[index]);
    }
}

void input_note_press(Input *input, Actions actions, Device device) {
    input->frame.full = true;
    input->frame.pressed |= actions;
    input->tapped |= actions;
    input->device = device;
    input->running = input->running != ((actions & ACTION_BIT(ACTION_RUN)) != 0);
}

void input_press(Input *input, Action action) {
    input_note_press(input, meanings_of_action(action), input->device);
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
    input_recount_held(input);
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
