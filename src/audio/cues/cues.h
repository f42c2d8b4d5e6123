/* What the story's features sound like. Each is asked of every event in a story world, and the
 * first answer other than SOUND_NONE is played in place of the usual sound. */
#pragma once

#include "audio/catalogue.h"
#include "sim/sim.h"

typedef SoundId CueRule(const Sim *sim, Event event);

CueRule vaults_cue, home_cue, garden_cue, fishing_cue, night_cue, sea_cue, companions_cue,
    people_cue, games_cue, charts_cue;
