/* The only user of SDL2_mixer, private to audio.c and run on its thread. A Mixer owns the open
 * device and what is decoded: a sound or loop is in memory only while it is heard, and music is
 * streamed. What cannot be read is reported once by each Mixer, and stays silent. */
#pragma once

#include "audio/audio.h"

/* The files have this rate too, so nothing is resampled twice. */
enum { MIXER_RATE = 24000, MIXER_CUES_MAX = 16 };

/* What the game has asked for. */
typedef struct {
    int32_t volumes[BUS_COUNT];
    Backdrop backdrop;
    size_t cue_count;
    Cue cues[MIXER_CUES_MAX];
} MixerOrders;

typedef struct Mixer Mixer;

/* NULL if there is no device. Borrows the folder's name. */
Mixer *mixer_open(const char *assets_folder, uint64_t seed);
void mixer_close(Mixer *mixer);

/* Starts the cues, and moves every fade and rest on by that long. */
void mixer_advance(Mixer *mixer, const MixerOrders *orders, float seconds);
