/* Sound, which is optional: with no device every call here does nothing, and so does every call on
 * a NULL Audio. The calls only leave word for a thread of Audio's own, which opens the device,
 * reads the files and fades, so none of them can hold up a frame. Call them from the main thread.
 */
#pragma once

#include <stdbool.h>

#include "audio/catalogue.h"

/* Volumes and levels are percentages. */
enum { VOLUME_FULL = 100 };

typedef struct Audio Audio;

/* What goes on in the background until it is replaced. Changes are cross-faded. */
typedef struct {
    int32_t loops[LOOP_COUNT]; /* levels */
    Theme theme;
} Backdrop;

typedef struct {
    SoundId sound;
    int32_t level;
    int32_t pan; /* -VOLUME_FULL on the left to VOLUME_FULL on the right */
} Cue;

/* Touches no device or file. All volumes start full. */
Audio *audio_create(const char *assets_folder);
/* Call after each frame is shown: the first call looks for a device, the rest return at once. */
void audio_start(Audio *audio);
/* Before SDL_Quit. */
void audio_destroy(Audio *audio);

void audio_set_volume(Audio *audio, Bus bus, int32_t volume);
/* While hidden, the device is closed and the thread sleeps. */
void audio_set_hidden(Audio *audio, bool hidden);
/* The device has gone, as when the sound server restarts: tries again until there is one. */
void audio_reconnect(Audio *audio);
void audio_set_backdrop(Audio *audio, const Backdrop *backdrop);

/* Each plays one of the sound's takes, never the same one twice running. */
void audio_cue(Audio *audio, Cue cue);
void audio_play(Audio *audio, SoundId sound);
