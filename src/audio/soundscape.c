#include "audio/soundscape.h"

#include "audio/backdrop.h"
#include "audio/cues/cues.h"
#include "sim/features/beacons/country.h"
#include "sim/features/wildlife/wildlife.h"

enum {
    SURVEY_TICKS = TICKS_PER_SECOND / 2,
    STARTLE_TICKS = TICKS_PER_SECOND * 3 / 2,
    WALKING_LEVEL = 75,
};

static const SoundId GROUND_STEPS[GROUND_COUNT] = {
    [GROUND_DEEP] = SOUND_STEP_WATER,  [GROUND_SHALLOW] = SOUND_STEP_WATER,
    [GROUND_SAND] = SOUND_STEP_SAND,   [GROUND_DIRT] = SOUND_STEP_DIRT,
    [GROUND_STONE] = SOUND_STEP_STONE, [GROUND_MARSH] = SOUND_STEP_MARSH,
    [GROUND_GRASS] = SOUND_STEP_GRASS, [GROUND_SNOW] = SOUND_STEP_SNOW,
    [GROUND_ROCK] = SOUND_STEP_STONE,
};

/* What is heard instead of the ground beneath. */
static const SoundId OBJECT_STEPS[OBJECT_COUNT] = {
    [OBJECT_BRIDGE] = SOUND_STEP_WOOD,    [OBJECT_STUMP] = SOUND_STEP_WOOD,
    [OBJECT_PAVING] = SOUND_STEP_STONE,   [OBJECT_PATH] = SOUND_STEP_STONE,
    [OBJECT_LEAVES] = SOUND_STEP_LEAVES,  [OBJECT_FERN] = SOUND_STEP_LEAVES,
    [OBJECT_HEATHER] = SOUND_STEP_LEAVES, [OBJECT_REEDS] = SOUND_STEP_LEAVES,
};

static const SoundId VERB_SOUNDS[VERB_COUNT] = {
    [VERB_CHOP] = SOUND_CHOP,     [VERB_MINE] = SOUND_MINE,     [VERB_PICK] = SOUND_RUSTLE,
    [VERB_OPEN] = SOUND_CHEST,    [VERB_UNLOCK] = SOUND_UNLOCK, [VERB_READ] = SOUND_UI_PAGE,
    [VERB_REST] = SOUND_REST,     [VERB_LIGHT] = SOUND_IGNITE,  [VERB_VISIT] = SOUND_UI_PAGE,
    [VERB_KINDLE] = SOUND_IGNITE, [VERB_BUILD] = SOUND_BUILD,   [VERB_TAKE_UP] = SOUND_TAKE_UP,
    [VERB_EAT] = SOUND_EAT,
};

/* For events that always sound the same. */
static const SoundId EVENT_SOUNDS[EVENT_KIND_COUNT] = {
    [EVENT_OAR] = SOUND_OAR,         [EVENT_BOARDED] = SOUND_BOAT,
    [EVENT_LANDED] = SOUND_BOAT,     [EVENT_REFUSED] = SOUND_UI_REFUSE,
    [EVENT_REVEALED] = SOUND_REVEAL, [EVENT_BEACON] = SOUND_BEACON,
    [EVENT_BIOME] = SOUND_DISCOVERY,
};

/* Heard when one takes fright. */
static const SoundId ANIMAL_SOUNDS[ANIMAL_COUNT] = {
    [ANIMAL_RABBIT] = SOUND_RUSTLE,   [ANIMAL_DEER] = SOUND_RUSTLE, [ANIMAL_DUCK] = SOUND_DUCK,
    [ANIMAL_SQUIRREL] = SOUND_SQUEAK, [ANIMAL_FOX] = SOUND_RUSTLE,  [ANIMAL_FROG] = SOUND_FROG,
    [ANIMAL_HEDGEHOG] = SOUND_SQUEAK, [ANIMAL_HERON] = SOUND_WINGS, [ANIMAL_GOAT] = SOUND_GOAT,
    [ANIMAL_BAT] = SOUND_WINGS,
};

static SoundId footstep_sound(const Sim *sim, Event event) {
    if (OBJECT_STEPS[event.amount] != SOUND_NONE) {
        return OBJECT_STEPS[event.amount];
    }
    SoundId sound = GROUND_STEPS[event.subject];
    return sim->player.level.kind == LEVEL_CAVE && sound != SOUND_STEP_WATER ? SOUND_STEP_CAVE
                                                                             : sound;
}

static SoundId event_sound(const Sim *sim, Event event) {
    static CueRule *const STORY_CUES[] = {vaults_cue, home_cue,  garden_cue,     fishing_cue,
                                          night_cue,  sea_cue,   companions_cue, people_cue,
                                          games_cue,  charts_cue};
    for (size_t i = 0; i < COUNT_OF(STORY_CUES) && sim->mode == MODE_STORY; i++) {
        SoundId sound = STORY_CUES[i](sim, event);
        if (sound != SOUND_NONE) {
            return sound;
        }
    }
    switch (event.kind) {
    case EVENT_FOOTSTEP:
        return footstep_sound(sim, event);
    case EVENT_USED:
        if (event.subject == VERB_BUILD && OBJECTS[event.amount].light > 0) {
            return SOUND_IGNITE;
        }
        return VERB_SOUNDS[event.subject];
    case EVENT_GAINED:
        return ITEMS[event.subject].most == 1 || event.subject == ITEM_KEY ? SOUND_TREASURE
                                                                           : SOUND_PICKUP;
    case EVENT_ARRIVED:
        return event.amount == 0 ? SOUND_TRAVEL : SOUND_STAIRS;
    case EVENT_ANIMAL:
        return event.amount ? SOUND_FRIEND : SOUND_DISCOVERY;
    case EVENT_LANDMARK:
        return event.amount ? SOUND_DISCOVERY : SOUND_NONE;
    case EVENT_RELIC:
        return event.amount ? SOUND_ALL_RELICS : SOUND_RELIC;
    default:
        return EVENT_SOUNDS[event.kind];
    }
}

/* A chest of three things chimes once. */
static void add_cue(Soundscape *soundscape, Cue cue) {
    for (size_t i = 0; i < soundscape->cue_count; i++) {
        if (soundscape->cues[i].sound == cue.sound) {
            return;
        }
    }
    if (cue.sound != SOUND_NONE) {
        soundscape->cues[soundscape->cue_count++] = cue;
    }
}

static void hear_events(Soundscape *soundscape, const Sim *sim) {
    for (size_t i = 0; i < sim->events.count; i++) {
        Event event = sim->events.list[i];
        bool soft = event.kind == EVENT_FOOTSTEP && !sim->player.running;
        add_cue(soundscape, (Cue){event_sound(sim, event), soft ? WALKING_LEVEL : VOLUME_FULL, 0});
    }
}

static void hear_animals(Soundscape *soundscape, const Sim *sim) {
    soundscape->startle_in = MAX(soundscape->startle_in - 1, 0);
    for (size_t i = 0; i < ANIMALS_MAX; i++) {
        const Animal *animal = &wildlife_of(sim)->animals[i];
        bool startled = animal->mood == MOOD_FLEEING && soundscape->moods[i] != MOOD_FLEEING;
        soundscape->moods[i] = animal->mood;
        if (startled && soundscape->startle_in == 0 && ANIMAL_SOUNDS[animal->kind] != SOUND_NONE) {
            int64_t east = position_tile(animal->position).x - sim_tile(sim).x;
            int32_t pan = (int32_t)CLAMP(east, -EARSHOT, EARSHOT) * VOLUME_FULL / EARSHOT;
            add_cue(soundscape, (Cue){ANIMAL_SOUNDS[animal->kind], WALKING_LEVEL, pan});
            soundscape->startle_in = STARTLE_TICKS;
        }
    }
}

static void survey(Soundscape *soundscape, const Sim *sim) {
    Surroundings surroundings = {.sky = sky_now(sim), .lit = country_is_lit(sim)};
    TilePoint corner = tile_offset(sim_tile(sim), -EARSHOT, -EARSHOT);
    TileArea area = {corner.x, corner.y, 2 * EARSHOT + 1, 2 * EARSHOT + 1};
    world_area(sim->world, sim->player.level, area, (Tile *)surroundings.around);
    soundscape->backdrop = backdrop_of(&surroundings);

    Random random = random_seeded((uint64_t)sim->tick, hash_point(0, corner.x, corner.y));
    add_cue(soundscape, backdrop_call(&surroundings, &random));
}

void soundscape_step(Soundscape *soundscape, Audio *audio, const Sim *sim) {
    soundscape->cue_count = 0;
    hear_events(soundscape, sim);
    hear_animals(soundscape, sim);
    if (--soundscape->survey_in <= 0) {
        soundscape->survey_in = SURVEY_TICKS;
        survey(soundscape, sim);
        audio_set_backdrop(audio, &soundscape->backdrop);
    }
    for (size_t i = 0; i < soundscape->cue_count; i++) {
        audio_cue(audio, soundscape->cues[i]);
    }
}

void soundscape_title(Audio *audio) {
    audio_set_backdrop(audio, &(Backdrop){{[LOOP_BREEZE] = 45}, THEME_TITLE});
}
