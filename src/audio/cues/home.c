#include "sim/features/home/home.h"
#include "audio/cues/cues.h"
#include "sim/features/home/floors.h"

static const SoundId FLOOR_STEPS[FLOOR_COUNT] = {
    [FLOOR_BOARDS] = SOUND_STEP_WOOD,        [FLOOR_PALE_BOARDS] = SOUND_STEP_WOOD,
    [FLOOR_RED_BOARDS] = SOUND_STEP_WOOD,    [FLOOR_CLAY_TILES] = SOUND_STEP_STONE,
    [FLOOR_FLAGSTONES] = SOUND_STEP_STONE,   [FLOOR_STRAW_MAT] = SOUND_STEP_LEAVES,
    [FLOOR_SHELL_MOSAIC] = SOUND_STEP_STONE, [FLOOR_RED_RUG] = SOUND_STEP_RUG,
    [FLOOR_BLUE_RUG] = SOUND_STEP_RUG,
};

static const SoundId ADMIRED_SOUNDS[OBJECT_COUNT] = {
    [OBJECT_HEARTHSTONE] = SOUND_HEARTHSTONE, [OBJECT_STOVE] = SOUND_IGNITE,
    [OBJECT_BOOKCASE] = SOUND_UI_PAGE,        [OBJECT_RELIC_SHELF] = SOUND_PICKUP,
    [OBJECT_FISH_TANK] = SOUND_STEP_WATER,    [OBJECT_CLOCK] = SOUND_CLOCK,
    [OBJECT_WIND_CHIME] = SOUND_WIND_CHIME,   [OBJECT_BEEHIVE] = SOUND_RUSTLE,
    [OBJECT_SCARECROW] = SOUND_RUSTLE,
};

static SoundId footstep_sound(const Sim *sim, Event event) {
    if (event.amount == OBJECT_JETTY) {
        return SOUND_STEP_WOOD;
    }
    bool on_floor = sim_outdoors(sim) && !object_has((ObjectId)event.amount, TRAIT_FLAT);
    return on_floor ? FLOOR_STEPS[floors_at(sim, event.tile)] : SOUND_NONE;
}

/* The patter of a stroke is spread over many ticks, so the play screen has that. */
SoundId home_cue(const Sim *sim, Event event) {
    switch (event.kind) {
    case EVENT_FOOTSTEP:
        return footstep_sound(sim, event);
    case EVENT_USED:
        return event.subject == VERB_BUILD && event.amount == OBJECT_HEARTHSTONE ? SOUND_HEARTHSTONE
                                                                                 : SOUND_NONE;
    case EVENT_RECIPE:
        return SOUND_DISCOVERY;
    case EVENT_HOME:
        return event.subject == HOME_SAT       ? SOUND_SIT
               : event.subject == HOME_ADMIRED ? ADMIRED_SOUNDS[event.amount]
                                               : SOUND_NONE;
    default:
        return SOUND_NONE;
    }
}
