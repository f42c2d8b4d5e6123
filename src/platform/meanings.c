#include "platform/meanings.h"

#include "base/numbers.h"

#define KEY(name) SDL_SCANCODE_##name
#define BUTTON(name) SDL_CONTROLLER_BUTTON_##name

/* An action's first row gives its label. */
static const struct {
    Action action;
    SDL_Scancode key;
    int button;
    bool while_typing;
} FIXED[] = {
    {ACTION_UP, KEY(UP), BUTTON(DPAD_UP), true},
    {ACTION_LEFT, KEY(LEFT), BUTTON(DPAD_LEFT), false},
    {ACTION_DOWN, KEY(DOWN), BUTTON(DPAD_DOWN), true},
    {ACTION_RIGHT, KEY(RIGHT), BUTTON(DPAD_RIGHT), false},
    {ACTION_CONFIRM, KEY(RETURN), BUTTON(A), true},
    {ACTION_CONFIRM, KEY(KP_ENTER), PAD_NONE, true},
    {ACTION_BACK, KEY(ESCAPE), BUTTON(B), true},
    {ACTION_PAUSE, KEY(ESCAPE), BUTTON(START), true},
    {ACTION_NEXT, KEY(TAB), PAD_NONE, true},
    {ACTION_PREVIOUS_PAGE, KEY(PAGEUP), BUTTON(LEFTSHOULDER), true},
    {ACTION_NEXT_PAGE, KEY(PAGEDOWN), BUTTON(RIGHTSHOULDER), true},
    {ACTION_ZOOM_OUT, KEY(MINUS), PAD_LEFT_TRIGGER, false},
    {ACTION_ZOOM_OUT, KEY(KP_MINUS), PAD_NONE, false},
    {ACTION_ZOOM_IN, KEY(EQUALS), PAD_RIGHT_TRIGGER, false},
    {ACTION_ZOOM_IN, KEY(KP_PLUS), PAD_NONE, false},
    {ACTION_HELP, KEY(F1), PAD_NONE, true},
    {ACTION_EXTRA_1, KEY(F2), BUTTON(X), true},
    {ACTION_EXTRA_2, KEY(F3), BUTTON(Y), true},
    {ACTION_EXTRA_3, KEY(F4), BUTTON(RIGHTSTICK), true},
    {ACTION_DELETE, KEY(DELETE), BUTTON(BACK), false},
    {ACTION_UNDO, KEY(UNDO), BUTTON(LEFTSTICK), false},
    {ACTION_TAKE_BACK, KEY(U), BUTTON(LEFTSHOULDER), false},
    {ACTION_TAKE_BACK, KEY(BACKSPACE), PAD_NONE, false},
    {ACTION_START_OVER, KEY(R), BUTTON(X), false},
    {ACTION_HINT, KEY(H), BUTTON(RIGHTSHOULDER), false},
};

static const struct {
    SDL_Scancode keypad, plain;
} KEYPAD[] = {
    {KEY(KP_8), KEY(UP)},          {KEY(KP_4), KEY(LEFT)},     {KEY(KP_2), KEY(DOWN)},
    {KEY(KP_6), KEY(RIGHT)},       {KEY(KP_7), KEY(HOME)},     {KEY(KP_1), KEY(END)},
    {KEY(KP_9), KEY(PAGEUP)},      {KEY(KP_3), KEY(PAGEDOWN)}, {KEY(KP_0), KEY(INSERT)},
    {KEY(KP_PERIOD), KEY(DELETE)},
};

bool meanings_is_bound(const Bindings *bindings, SDL_Scancode key) {
    for (Action action = 0; action < ACTION_BINDABLE_COUNT; action++) {
        for (int column = 0; column < KEYS_PER_ACTION; column++) {
            if (bindings->keys[action][column] == key) {
                return true;
            }
        }
    }
    return false;
}

SDL_Keysym meanings_plain_key(const Bindings *bindings, SDL_Keysym key) {
    if (key.sym == SDLK_ESCAPE) {
        key.scancode = KEY(ESCAPE);
    }
    for (size_t row = 0; row < COUNT_OF(KEYPAD) && !(key.mod & KMOD_NUM); row++) {
        if (KEYPAD[row].keypad == key.scancode && !meanings_is_bound(bindings, key.scancode)) {
            key.scancode = KEYPAD[row].plain;
            key.sym = SDL_GetKeyFromScancode(key.scancode);
        }
    }
    return key;
}

Actions meanings_of_action(Action action) {
    Actions actions = ACTION_BIT(action);
    if (action <= ACTION_EAST) {
        return actions | ACTION_BIT(ACTION_UP + (action - ACTION_NORTH));
    }
    if (action == ACTION_USE) {
        return actions | ACTION_BIT(ACTION_CONFIRM);
    }
    return action == ACTION_LEAVE ? actions | ACTION_BIT(ACTION_BACK) : actions;
}

/* Keys that go by what is printed on them, or that take a modifier. */
static Actions shortcut_meanings(SDL_Keysym key, bool typing) {
    char letter = bindings_shortcut_letter(key);
    if (key.scancode == KEY(TAB) && (key.mod & KMOD_SHIFT)) {
        return ACTION_BIT(ACTION_PREVIOUS);
    }
    if ((key.scancode == KEY(RETURN) || key.scancode == KEY(KP_ENTER)) && (key.mod & KMOD_ALT)) {
        return ACTION_BIT(ACTION_FULL_SCREEN);
    }
    if (typing) {
        return 0;
    }
    if (letter == 'z' && (key.mod & (KMOD_CTRL | KMOD_GUI))) {
        return ACTION_BIT(ACTION_UNDO);
    }
    if (key.sym == SDLK_PLUS || key.sym == SDLK_MINUS) {
        return ACTION_BIT(key.sym == SDLK_PLUS ? ACTION_ZOOM_IN : ACTION_ZOOM_OUT);
    }
    return 0;
}

Actions meanings_of_key(const Bindings *bindings, SDL_Keysym key, bool typing) {
    Actions fixed = shortcut_meanings(key, typing);
    if (fixed & (ACTION_BIT(ACTION_FULL_SCREEN) | ACTION_BIT(ACTION_UNDO))) {
        return fixed;
    }
    bool for_desktop = key.scancode == KEY(F4) && (key.mod & KMOD_ALT);
    for (size_t row = 0; row < COUNT_OF(FIXED) && !fixed && !for_desktop; row++) {
        if (FIXED[row].key == key.scancode && (!typing || FIXED[row].while_typing)) {
            fixed = ACTION_BIT(FIXED[row].action);
        }
    }
    if (key.scancode == KEY(ESCAPE)) {
        return fixed | ACTION_BIT(ACTION_PAUSE);
    }
    bool function_key = key.scancode >= KEY(F1) && key.scancode <= KEY(F12);
    if (typing && !function_key) {
        return fixed;
    }
    Actions actions = fixed;
    for (Action action = 0; action < ACTION_BINDABLE_COUNT; action++) {
        for (int column = 0; column < KEYS_PER_ACTION; column++) {
            if (bindings->keys[action][column] == key.scancode) {
                actions |= fixed ? ACTION_BIT(action) : meanings_of_action(action);
            }
        }
    }
    return bindings_shortcut_letter(key) == 'n' ? actions | ACTION_BIT(ACTION_NEW_WORLD) : actions;
}

Actions meanings_of_button(const Bindings *bindings, int button) {
    Actions actions = 0;
    for (size_t row = 0; row < COUNT_OF(FIXED); row++) {
        actions |= FIXED[row].button == button ? ACTION_BIT(FIXED[row].action) : 0;
    }
    for (Action action = 0; action < ACTION_BINDABLE_COUNT; action++) {
        actions |= bindings->buttons[action] == button ? ACTION_BIT(action) : 0;
    }
    return actions;
}

static Label key_label(Action action, SDL_Scancode key) {
    switch (action) {
    case ACTION_ZOOM_OUT:
        return (Label){"-"};
    case ACTION_ZOOM_IN:
        return (Label){"+"};
    case ACTION_UNDO:
        return (Label){"Ctrl+Z"};
    case ACTION_NEW_WORLD:
        return bindings_key_label(bindings_letter_key('n'));
    default:
        return bindings_key_label(key);
    }
}

Label meanings_label(const Bindings *bindings, Action action, Device device, PadMake make) {
    SDL_Scancode key = KEY(UNKNOWN);
    int button = PAD_NONE;
    if (action < ACTION_BINDABLE_COUNT) {
        const SDL_Scancode *keys = bindings->keys[action];
        key = keys[0] ? keys[0] : keys[1];
        button = bindings->buttons[action];
    }
    for (size_t row = 0; row < COUNT_OF(FIXED); row++) {
        if (FIXED[row].action == action) {
            key = key ? key : FIXED[row].key;
            button = button != PAD_NONE ? button : FIXED[row].button;
        }
    }
    return device == DEVICE_PAD ? pad_label(make, button) : key_label(action, key);
}
