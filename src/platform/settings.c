#include "platform/settings.h"

#include "base/numbers.h"
#include "base/text.h"
#include "replay/scan.h"

#define NO_BINDING "none"
#define KEY_NUMBER "scancode"

enum { COLUMNS = KEYS_PER_ACTION + 1 }; /* of an action: its keys, then its button */

static const struct {
    const char *name;
    size_t offset;
    int most; /* of an int; 0 for a bool */
} OPTIONS[] = {
    {"master_volume", offsetof(Settings, master_volume), VOLUME_STEPS},
    {"music_volume", offsetof(Settings, music_volume), VOLUME_STEPS},
    {"ambience_volume", offsetof(Settings, ambience_volume), VOLUME_STEPS},
    {"effects_volume", offsetof(Settings, effects_volume), VOLUME_STEPS},
    {"scale", offsetof(Settings, scale), SCALE_MAX},
    {"text_size", offsetof(Settings, text_size), TEXT_LARGEST},
    {"full_screen", offsetof(Settings, window.full_screen), 0},
    {"maximised", offsetof(Settings, window.maximised), 0},
    {"window_width", offsetof(Settings, window.width), SHAPE_SIDE_MAX},
    {"window_height", offsetof(Settings, window.height), SHAPE_SIDE_MAX},
    {"follow_view", offsetof(Settings, follow_view), 0},
    {"slide", offsetof(Settings, slide), 0},
    {"reduced_motion", offsetof(Settings, reduced_motion), 0},
    {"high_contrast", offsetof(Settings, high_contrast), 0},
    {"run_toggles", offsetof(Settings, run_toggles), 0},
    {"tips", offsetof(Settings, tips), 0},
    {"tips_seen", offsetof(Settings, tips_seen), INT32_MAX},
};

_Static_assert(COUNT_OF(OPTIONS) == SETTING_OPTIONS, "SETTING_OPTIONS counts the rows above");

Settings settings_default(void) {
    Settings settings = {.master_volume = VOLUME_STEPS,
                         .music_volume = 8,
                         .ambience_volume = 8,
                         .effects_volume = 8,
                         .text_size = TEXT_LARGE,
                         .slide = true,
                         .tips = true};
    bindings_default_keys(&settings.bindings);
    bindings_default_buttons(&settings.bindings);
    return settings;
}

static int option_value(const Settings *settings, int row) {
    const void *field = (const char *)settings + OPTIONS[row].offset;
    return OPTIONS[row].most ? *(const int *)field : *(const bool *)field;
}

static Action action_of(int setting) {
    return (Action)((setting - SETTING_OPTIONS) / COLUMNS);
}

static int column_of(int setting) {
    return (setting - SETTING_OPTIONS) % COLUMNS;
}

static bool is_key(int setting) {
    return setting >= SETTING_OPTIONS && column_of(setting) < KEYS_PER_ACTION;
}

SettingText setting_name(int setting) {
    static const char *const KINDS[COLUMNS] = {"key", "other_key", "button"};
    SettingText name;
    if (setting < SETTING_OPTIONS) {
        text_format(name.text, sizeof name.text, "%s", OPTIONS[setting].name);
    } else {
        text_format(name.text, sizeof name.text, "%s_%s", bindings_name(action_of(setting)),
                    KINDS[column_of(setting)]);
    }
    return name;
}

int setting_find(const char *name) {
    for (int setting = 0; setting < SETTING_COUNT; setting++) {
        if (SDL_strcasecmp(name, setting_name(setting).text) == 0) {
            return setting;
        }
    }
    return SETTING_NONE;
}

/* SDL's name for it, or its number if that name is missing or means another key. */
static Label key_name(SDL_Scancode key) {
    if (bindings_is_mouse_key(key)) {
        return bindings_key_label(key);
    }
    Label name;
    text_format(name.text, sizeof name.text, "%s", SDL_GetScancodeName(key));
    if (SDL_GetScancodeFromName(name.text) != key) {
        text_format(name.text, sizeof name.text, KEY_NUMBER " %d", (int)key);
    }
    return name;
}

SettingText setting_value(const Settings *settings, int setting) {
    SettingText value;
    if (setting >= SETTING_OPTIONS) {
        const Bindings *bindings = &settings->bindings;
        Action action = action_of(setting);
        Label label = is_key(setting) ? key_name(bindings->keys[action][column_of(setting)])
                                      : pad_label(PAD_XBOX, bindings->buttons[action]);
        text_format(value.text, sizeof value.text, "%s", *label.text ? label.text : NO_BINDING);
    } else if (OPTIONS[setting].most) {
        text_format(value.text, sizeof value.text, "%d", option_value(settings, setting));
    } else {
        text_format(value.text, sizeof value.text, option_value(settings, setting) ? "on" : "off");
    }
    return value;
}

static bool read_number(const char *value, int most, int *number) {
    int64_t read = 0;
    if (!scan_integer(&value, 0, most, &read) || *value) {
        return false;
    }
    *number = (int)read;
    return true;
}

static bool read_switch(const char *value, bool *on) {
    static const char *const WORDS[] = {"off", "on", "false", "true", "no", "yes", "0", "1"};
    for (size_t index = 0; index < COUNT_OF(WORDS); index++) {
        if (SDL_strcasecmp(value, WORDS[index]) == 0) {
            *on = index % 2;
            return true;
        }
    }
    return false;
}

static bool read_key(const char *value, Bindings *bindings, Action action, int column) {
    bool none = SDL_strcasecmp(value, NO_BINDING) == 0;
    int key = (int)SDL_GetScancodeFromName(value);
    key = key ? key : (int)bindings_mouse_key_named(value);
    if (scan_word(&value, KEY_NUMBER) && !read_number(value, SDL_NUM_SCANCODES - 1, &key)) {
        return false;
    }
    if (!none && (key == SDL_SCANCODE_UNKNOWN || key == SDL_SCANCODE_ESCAPE)) {
        return false;
    }
    bindings_set_key(bindings, action, column, (SDL_Scancode)key);
    return true;
}

static bool read_button(const char *value, Bindings *bindings, Action action) {
    for (int button = PAD_NONE; button < PAD_BUTTON_COUNT; button++) {
        Label label = pad_label(PAD_XBOX, button);
        if (SDL_strcasecmp(value, button == PAD_NONE ? NO_BINDING : label.text) == 0) {
            bindings_set_button(bindings, action, button);
            return true;
        }
    }
    return false;
}

bool setting_read(Settings *settings, int setting, const char *value, Error *error) {
    SettingText name = setting_name(setting);
    if (is_key(setting)) {
        return read_key(value, &settings->bindings, action_of(setting), column_of(setting)) ||
               error_set(
                   error,
                   "%s takes the name of any key but Escape, of a mouse button, or " NO_BINDING,
                   name.text);
    }
    if (setting >= SETTING_OPTIONS) {
        return read_button(value, &settings->bindings, action_of(setting)) ||
               error_set(error, "%s takes a button, such as A or LB, or " NO_BINDING, name.text);
    }
    void *field = (char *)settings + OPTIONS[setting].offset;
    int most = OPTIONS[setting].most;
    if (most) {
        return read_number(value, most, field) ||
               error_set(error, "%s takes a whole number from 0 to %d", name.text, most);
    }
    return read_switch(value, field) || error_set(error, "%s takes on or off", name.text);
}

bool setting_is_kept(const Settings *settings, int setting) {
    return !is_key(setting) || settings->bindings.own_keys;
}

bool settings_equal(const Settings *a, const Settings *b) {
    for (int row = 0; row < SETTING_OPTIONS; row++) {
        if (option_value(a, row) != option_value(b, row)) {
            return false;
        }
    }
    const Bindings *first = &a->bindings;
    const Bindings *second = &b->bindings;
    return first->own_keys == second->own_keys &&
           (!first->own_keys || memcmp(first->keys, second->keys, sizeof first->keys) == 0) &&
           memcmp(first->buttons, second->buttons, sizeof first->buttons) == 0;
}
