/* The player's options: a plain value, each part of which has a name and a form in words. Change
 * the fields freely; the app applies them every frame, and writes them when they have changed. */
#pragma once

#include "base/error.h"
#include "platform/bindings.h"
#include "platform/shape.h"

enum { VOLUME_STEPS = 10, SCALE_MAX = 8 };
enum { TEXT_SMALL, TEXT_MEDIUM, TEXT_LARGE, TEXT_LARGEST, TEXT_SIZE_COUNT };

typedef struct {
    int master_volume, music_volume, ambience_volume, effects_volume; /* 0 to VOLUME_STEPS */
    int scale;     /* window pixels to one of the world's; 0 for as many as fit */
    int text_size; /* and the interface's, up to TEXT_LARGE; then only talk and messages grow */
    Shape window;
    bool follow_view; /* else rooms */
    bool slide, reduced_motion, high_contrast;
    bool run_toggles; /* else the run key is held */
    bool tips;        /* that teach a newcomer */
    int tips_seen;    /* a bit for each that has been taught, in any world */
    Bindings bindings;
} Settings;

Settings settings_default(void);
bool settings_equal(const Settings *a, const Settings *b);

/* A setting is one option, or one key or button of an action, numbered in the file's order. */
enum {
    SETTING_NONE = -1,
    SETTING_OPTIONS = 17,
    SETTING_COUNT = SETTING_OPTIONS + ACTION_BINDABLE_COUNT * (KEYS_PER_ACTION + 1),
};

typedef struct {
    char text[48];
} SettingText;

SettingText setting_name(int setting);
/* In any letter case; or SETTING_NONE. */
int setting_find(const char *name);

SettingText setting_value(const Settings *settings, int setting);
/* A failure changes nothing, and says what the setting takes. */
bool setting_read(Settings *settings, int setting, const char *value, Error *error);
/* Keys that follow the layout are not written down, so that they go on following it. */
bool setting_is_kept(const Settings *settings, int setting);
