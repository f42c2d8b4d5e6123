/* The player's options: a plain value, kept as lines of text in the saves folder. Change the fields
 * freely; the app applies them every frame, and writes them when they have changed. */
#pragma once

#include "base/error.h"
#include "platform/bindings.h"

enum { VOLUME_STEPS = 10, SCALE_MAX = 8 };

typedef struct {
    int master_volume, music_volume, ambience_volume, effects_volume; /* 0 to VOLUME_STEPS */
    int scale; /* window pixels to a canvas pixel; 0 for as many as fit */
    bool full_screen;
    bool follow_view; /* else rooms */
    bool slide, reduced_motion, high_contrast;
    bool tips;     /* that teach a newcomer */
    int tips_seen; /* a bit for each that has been taught, in any world */
    Bindings bindings;
} Settings;

Settings settings_default(void);

/* Never fails: what is missing, or makes no sense, has its default. */
Settings settings_load(const char *folder);
bool settings_save(const Settings *settings, const char *folder, Error *error);
bool settings_equal(const Settings *a, const Settings *b);
