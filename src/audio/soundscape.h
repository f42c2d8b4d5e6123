/* What the world sounds like from where the player stands. It reads the simulation and never
 * changes it. A Soundscape is a plain value that owns nothing; zero is a new one. */
#pragma once

#include "audio/audio.h"
#include "sim/features/wildlife/wildlife.h"
#include "sim/sim.h"

/* A cue for each event, and the wildlife's. */
enum { CUES_MAX = EVENTS_MAX + 2 };

typedef struct {
    int32_t survey_in;       /* ticks until the surroundings are looked at again */
    int32_t startle_in;      /* ticks until another animal may be heard to flee */
    Mood moods[ANIMALS_MAX]; /* at the last step */
    Backdrop backdrop;
    size_t cue_count;
    Cue cues[CUES_MAX]; /* of the last step */
} Soundscape;

/* Call after every sim_step: plays that step's events, and keeps ambience and music in tune with
 * the place, the hour and the weather. They carry on beneath any screen opened over the world. */
void soundscape_step(Soundscape *soundscape, Audio *audio, const Sim *sim);

/* Call whenever the title screen comes to the top. */
void soundscape_title(Audio *audio);
