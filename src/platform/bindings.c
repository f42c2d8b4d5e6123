#include "platform/bindings.h"

#include <utf8proc.h>

#include "base/numbers.h"
#include "base/text.h"

#define KEY(name) SDL_SCANCODE_##name
#define BUTTON(name) SDL_CONTROLLER_BUTTON_##name

static const struct {
    const char *name, *title;
    SDL_Scancode keys[KEYS_PER_ACTION]; /* on a US keyboard */
    int button;
    char letter; /* if the first key follows a letter rather than keeping its position */
} DEFAULTS[ACTION_BINDABLE_COUNT] = {
    [ACTION_NORTH] = {"north", "Walk north", {KEY(W), KEY(UP)}, BUTTON(DPAD_UP), 0},
    [ACTION_WEST] = {"west", "Walk west", {KEY(A), KEY(LEFT)}, BUTTON(DPAD_LEFT), 0},
    [ACTION_SOUTH] = {"south", "Walk south", {KEY(S), KEY(DOWN)}, BUTTON(DPAD_DOWN), 0},
    [ACTION_EAST] = {"east", "Walk east", {KEY(D), KEY(RIGHT)}, BUTTON(DPAD_RIGHT), 0},
    [ACTION_RUN] = {"run", "Run", {KEY(LSHIFT), KEY(RSHIFT)}, PAD_RIGHT_TRIGGER, 0},
    [ACTION_USE] = {"use", "Use", {KEY(E), KEY(SPACE)}, BUTTON(A), 'e'},
    [ACTION_INVENTORY] = {"inventory", "Inventory", {KEY(I)}, BUTTON(X), 'i'},
    [ACTION_JOURNAL] = {"journal", "Journal", {KEY(J)}, BUTTON(BACK), 'j'},
    [ACTION_MAP] = {"map", "Map", {KEY(M)}, BUTTON(Y), 'm'},
    [ACTION_VIEW] = {"view", "Switch the view", {KEY(V)}, BUTTON(RIGHTSTICK), 'v'},
    [ACTION_POSTCARD] = {"postcard", "Take a postcard", {KEY(P)}, PAD_LEFT_TRIGGER, 'p'},
    [ACTION_SAVES] = {"saves", "Save and load", {KEY(Z)}, BUTTON(LEFTSTICK), 'z'},
    [ACTION_LEAVE] = {"leave", "Leave a screen", {KEY(X)}, BUTTON(B), 'x'},
    [ACTION_PAUSE] = {"pause", "Pause, besides Esc or Start", {0}, PAD_NONE, 0},
    [ACTION_FULL_SCREEN] = {"full_screen", "Full screen", {KEY(F11)}, PAD_NONE, 0},
    [ACTION_PREVIOUS_SLOT] = {"previous_item", "Previous item", {0}, BUTTON(LEFTSHOULDER), 0},
    [ACTION_NEXT_SLOT] = {"next_item", "Next item", {0}, BUTTON(RIGHTSHOULDER), 0},
    [ACTION_SLOT_1] = {"item_1", "Item 1", {KEY(1)}, PAD_NONE, 0},
    {"item_2", "Item 2", {KEY(2)}, PAD_NONE, 0},
    {"item_3", "Item 3", {KEY(3)}, PAD_NONE, 0},
    {"item_4", "Item 4", {KEY(4)}, PAD_NONE, 0},
    {"item_5", "Item 5", {KEY(5)}, PAD_NONE, 0},
    {"item_6", "Item 6", {KEY(6)}, PAD_NONE, 0},
    {"item_7", "Item 7", {KEY(7)}, PAD_NONE, 0},
    {"item_8", "Item 8", {KEY(8)}, PAD_NONE, 0},
};

/* Where SDL's name is too long for a key cap. */
static const struct {
    SDL_Scancode key;
    const char *label;
} KEY_LABELS[] = {
    {KEY(UP), "↑"},         {KEY(DOWN), "↓"},         {KEY(LEFT), "←"},
    {KEY(RIGHT), "→"},      {KEY(RETURN), "Enter"},   {KEY(ESCAPE), "Esc"},
    {KEY(LSHIFT), "Shift"}, {KEY(RSHIFT), "R Shift"}, {KEY(LCTRL), "Ctrl"},
    {KEY(RCTRL), "R Ctrl"}, {KEY(LALT), "Alt"},       {KEY(RALT), "R Alt"},
    {KEY(DELETE), "Del"},   {KEY(PAGEUP), "PgUp"},    {KEY(PAGEDOWN), "PgDn"},
};

enum { FIRST_MOUSE_KEY = 500 };

/* From SDL_BUTTON_MIDDLE on. */
static const char *const MOUSE_NAMES[] = {"Middle click", "Right click", "Mouse 4", "Mouse 5",
                                          "Mouse 6",      "Mouse 7",     "Mouse 8"};

bool bindings_is_mouse_key(SDL_Scancode key) {
    return (int)key >= FIRST_MOUSE_KEY && (int)key < FIRST_MOUSE_KEY + (int)COUNT_OF(MOUSE_NAMES);
}

SDL_Scancode bindings_mouse_key(int button) {
    SDL_Scancode key = (SDL_Scancode)(FIRST_MOUSE_KEY + button - SDL_BUTTON_MIDDLE);
    return bindings_is_mouse_key(key) ? key : KEY(UNKNOWN);
}

SDL_Scancode bindings_mouse_key_named(const char *name) {
    for (size_t index = 0; index < COUNT_OF(MOUSE_NAMES); index++) {
        if (SDL_strcasecmp(name, MOUSE_NAMES[index]) == 0) {
            return (SDL_Scancode)(FIRST_MOUSE_KEY + index);
        }
    }
    return KEY(UNKNOWN);
}

SDL_Scancode bindings_letter_key(char letter) {
    SDL_Scancode key = SDL_GetScancodeFromKey(letter);
    return key != KEY(UNKNOWN) ? key : (SDL_Scancode)(KEY(A) + (letter - 'a'));
}

char bindings_shortcut_letter(SDL_Keysym key) {
    if (key.sym >= 'a' && key.sym <= 'z') {
        return (char)key.sym;
    }
    bool other_script = key.sym > SDLK_DELETE && key.scancode >= KEY(A) && key.scancode <= KEY(Z);
    return (char)(other_script ? 'a' + (int)(key.scancode - KEY(A)) : 0);
}

static bool key_is_shared(const Bindings *bindings, int action) {
    for (int other = 0; other < ACTION_BINDABLE_COUNT; other++) {
        if (other != action && bindings->keys[other][0] == bindings->keys[action][0]) {
            return true;
        }
    }
    return false;
}

void bindings_default_keys(Bindings *bindings) {
    bindings->own_keys = false;
    for (int action = 0; action < ACTION_BINDABLE_COUNT; action++) {
        memcpy(bindings->keys[action], DEFAULTS[action].keys, sizeof DEFAULTS[action].keys);
        if (DEFAULTS[action].letter) {
            bindings->keys[action][0] = bindings_letter_key(DEFAULTS[action].letter);
        }
    }
    /* An action that goes back to its US position may displace another in turn. */
    for (bool moved = true; moved;) {
        moved = false;
        for (int action = 0; action < ACTION_BINDABLE_COUNT; action++) {
            SDL_Scancode home = DEFAULTS[action].keys[0];
            if (bindings->keys[action][0] != home && key_is_shared(bindings, action)) {
                bindings->keys[action][0] = home;
                moved = true;
            }
        }
    }
}

void bindings_default_buttons(Bindings *bindings) {
    for (int action = 0; action < ACTION_BINDABLE_COUNT; action++) {
        bindings->buttons[action] = DEFAULTS[action].button;
    }
}

Action bindings_set_key(Bindings *bindings, Action action, int column, SDL_Scancode key) {
    Action changed = action;
    for (int other = 0; other < ACTION_BINDABLE_COUNT && key != KEY(UNKNOWN); other++) {
        for (int place = 0; place < KEYS_PER_ACTION; place++) {
            if (bindings->keys[other][place] == key) {
                bindings->keys[other][place] = bindings->keys[action][column];
                changed = (Action)other;
            }
        }
    }
    bindings->keys[action][column] = key;
    bindings->own_keys = true;
    return changed;
}

Action bindings_set_button(Bindings *bindings, Action action, int button) {
    Action changed = action;
    for (int other = 0; other < ACTION_BINDABLE_COUNT && button != PAD_NONE; other++) {
        if (bindings->buttons[other] == button) {
            bindings->buttons[other] = bindings->buttons[action];
            changed = (Action)other;
        }
    }
    bindings->buttons[action] = button;
    return changed;
}

const char *bindings_title(Action action) {
    return DEFAULTS[action].title;
}

const char *bindings_name(Action action) {
    return DEFAULTS[action].name;
}

static Label label_of(const char *text) {
    Label label;
    text_format(label.text, sizeof label.text, "%s", text);
    return label;
}

Label bindings_key_label(SDL_Scancode key) {
    if (bindings_is_mouse_key(key)) {
        return label_of(MOUSE_NAMES[(int)key - FIRST_MOUSE_KEY]);
    }
    for (size_t index = 0; index < COUNT_OF(KEY_LABELS); index++) {
        if (KEY_LABELS[index].key == key) {
            return label_of(KEY_LABELS[index].label);
        }
    }
    SDL_Keycode code = SDL_GetKeyFromScancode(key);
    bool digit = key >= KEY(1) && key <= KEY(0); /* French keys need Shift for these */
    if (digit || code <= SDLK_SPACE || !utf8proc_codepoint_valid(code)) {
        return label_of(SDL_GetScancodeName(key));
    }
    Label label = {0};
    utf8proc_encode_char(utf8proc_toupper(code), (uint8_t *)label.text);
    return label;
}
