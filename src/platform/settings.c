#include "platform/settings.h"

#include "base/numbers.h"
#include "base/os.h"
#include "base/text.h"

#define SETTINGS_FILE "settings.txt"
#define NO_BINDING "none"
#define KEY_NUMBER "scancode "

enum { SETTINGS_BYTES_MAX = 64 * 1024, NAME_BYTES = 48 };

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
    {"full_screen", offsetof(Settings, full_screen), 0},
    {"follow_view", offsetof(Settings, follow_view), 0},
    {"slide", offsetof(Settings, slide), 0},
    {"reduced_motion", offsetof(Settings, reduced_motion), 0},
    {"high_contrast", offsetof(Settings, high_contrast), 0},
    {"tips", offsetof(Settings, tips), 0},
    {"tips_seen", offsetof(Settings, tips_seen), INT32_MAX},
};

Settings settings_default(void) {
    Settings settings = {.master_volume = VOLUME_STEPS,
                         .music_volume = 8,
                         .ambience_volume = 8,
                         .effects_volume = 8,
                         .slide = true,
                         .tips = true};
    bindings_default_keys(&settings.bindings);
    bindings_default_buttons(&settings.bindings);
    return settings;
}

static int option_value(const Settings *settings, size_t row) {
    const void *field = (const char *)settings + OPTIONS[row].offset;
    return OPTIONS[row].most ? *(const int *)field : *(const bool *)field;
}

static void read_option(Settings *settings, size_t row, const char *value) {
    void *field = (char *)settings + OPTIONS[row].offset;
    if (OPTIONS[row].most) {
        char *end = NULL;
        long number = strtol(value, &end, 10);
        if (end != value && !*end && number >= 0 && number <= OPTIONS[row].most) {
            *(int *)field = (int)number;
        }
    } else if (SDL_strcasecmp(value, "on") == 0 || SDL_strcasecmp(value, "off") == 0) {
        *(bool *)field = SDL_strcasecmp(value, "on") == 0;
    }
}

/* Columns past the keys are the pad's. */
static void binding_name(Action action, int column, char name[NAME_BYTES]) {
    static const char *const KINDS[KEYS_PER_ACTION + 1] = {"key", "other_key", "button"};
    SDL_snprintf(name, NAME_BYTES, "%s_%s", bindings_name(action), KINDS[column]);
}

/* SDL's name for it, or its number if that name is missing or means another key. */
static Label key_name(SDL_Scancode key) {
    Label name;
    text_format(name.text, sizeof name.text, "%s", SDL_GetScancodeName(key));
    if (SDL_GetScancodeFromName(name.text) != key) {
        text_format(name.text, sizeof name.text, KEY_NUMBER "%d", (int)key);
    }
    return name;
}

static void read_binding(Bindings *bindings, Action action, int column, const char *value) {
    bool none = SDL_strcasecmp(value, NO_BINDING) == 0;
    if (column < KEYS_PER_ACTION) {
        bool numbered = SDL_strncasecmp(value, KEY_NUMBER, strlen(KEY_NUMBER)) == 0;
        long key = numbered ? strtol(value + strlen(KEY_NUMBER), NULL, 10)
                            : SDL_GetScancodeFromName(value);
        if (none || (key > 0 && key < SDL_NUM_SCANCODES && key != SDL_SCANCODE_ESCAPE)) {
            bindings_set_key(bindings, action, column, (SDL_Scancode)key);
        }
        return;
    }
    for (int button = PAD_NONE; button < PAD_BUTTON_COUNT; button++) {
        Label label = bindings_button_label(button);
        if (button == PAD_NONE ? none : SDL_strcasecmp(value, label.text) == 0) {
            bindings_set_button(bindings, action, button);
        }
    }
}

static char *trimmed(char *text) {
    text += strspn(text, " \t\xef\xbb\xbf"); /* and a byte-order mark */
    for (size_t size = strlen(text); size && SDL_isspace((uint8_t)text[size - 1]); size--) {
        text[size - 1] = '\0';
    }
    return text;
}

static void read_line(Settings *settings, char *line) {
    char *equals = strchr(line, '=');
    if (!equals) {
        return;
    }
    *equals = '\0';
    const char *name = trimmed(line);
    const char *value = trimmed(equals + 1);
    for (size_t row = 0; row < COUNT_OF(OPTIONS); row++) {
        if (SDL_strcasecmp(name, OPTIONS[row].name) == 0) {
            read_option(settings, row, value);
        }
    }
    for (Action action = 0; action < ACTION_BINDABLE_COUNT; action++) {
        for (int column = 0; column <= KEYS_PER_ACTION; column++) {
            char wanted[NAME_BYTES];
            binding_name(action, column, wanted);
            if (SDL_strcasecmp(name, wanted) == 0) {
                read_binding(&settings->bindings, action, column, value);
            }
        }
    }
}

Settings settings_load(const char *folder) {
    Settings settings = settings_default();
    char path[PATH_BYTES];
    os_path_join(path, folder, SETTINGS_FILE);
    Buffer text = {0};
    Error ignored;
    if (os_path_kind(path) == PATH_FILE &&
        os_read_file(path, SETTINGS_BYTES_MAX, &text, &ignored) && text.size) {
        char *rest = NULL;
        for (char *line = SDL_strtokr((char *)text.data, "\r\n", &rest); line;
             line = SDL_strtokr(NULL, "\r\n", &rest)) {
            read_line(&settings, line);
        }
    }
    buffer_free(&text);
    return settings;
}

static void write_bindings(const Bindings *bindings, Buffer *text) {
    for (Action action = 0; action < ACTION_BINDABLE_COUNT; action++) {
        /* Keys that follow the layout are left out, so that they go on following it. */
        for (int column = bindings->own_keys ? 0 : KEYS_PER_ACTION; column <= KEYS_PER_ACTION;
             column++) {
            char name[NAME_BYTES];
            binding_name(action, column, name);
            Label value = column < KEYS_PER_ACTION
                              ? key_name(bindings->keys[action][column])
                              : bindings_button_label(bindings->buttons[action]);
            buffer_print(text, "%s = %s\n", name, *value.text ? value.text : NO_BINDING);
        }
    }
}

bool settings_save(const Settings *settings, const char *folder, Error *error) {
    Buffer text = {0};
    for (size_t row = 0; row < COUNT_OF(OPTIONS); row++) {
        int value = option_value(settings, row);
        if (OPTIONS[row].most) {
            buffer_print(&text, "%s = %d\n", OPTIONS[row].name, value);
        } else {
            buffer_print(&text, "%s = %s\n", OPTIONS[row].name, value ? "on" : "off");
        }
    }
    write_bindings(&settings->bindings, &text);
    char path[PATH_BYTES];
    os_path_join(path, folder, SETTINGS_FILE);
    bool saved = os_make_folder(folder, error) && os_write_file(path, buffer_bytes(&text), error);
    buffer_free(&text);
    return saved;
}

bool settings_equal(const Settings *a, const Settings *b) {
    for (size_t row = 0; row < COUNT_OF(OPTIONS); row++) {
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
