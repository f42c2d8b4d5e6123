/* Every sound the game can make, and which files under assets/sounds hold it. Nothing saves these
 * ids, so a new one may go anywhere. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The parts of the mix that a player sets the volume of. */
typedef enum { BUS_MUSIC, BUS_AMBIENCE, BUS_EFFECTS, BUS_COUNT } Bus;

/* Sounds that play once. */
typedef enum {
    SOUND_NONE,

    SOUND_UI_MOVE,    /* focus or a slider moves, or a hotbar slot is chosen */
    SOUND_UI_ACCEPT,  /* a button is pressed */
    SOUND_UI_BACK,    /* a screen is left */
    SOUND_UI_TYPE,    /* a character is typed or deleted */
    SOUND_UI_REFUSE,  /* something cannot be done */
    SOUND_UI_PAGE,    /* the map, journal or inventory opens, or its page turns */
    SOUND_UI_SAVED,   /* a checkpoint is saved, or something is copied or exported */
    SOUND_UI_SHUTTER, /* a postcard is taken */

    SOUND_STEP_GRASS,
    SOUND_STEP_DIRT,
    SOUND_STEP_STONE,
    SOUND_STEP_SAND,
    SOUND_STEP_SNOW,
    SOUND_STEP_MARSH,
    SOUND_STEP_WATER,
    SOUND_STEP_WOOD,
    SOUND_STEP_LEAVES,
    SOUND_STEP_CAVE,

    SOUND_OAR,
    SOUND_BOAT,
    SOUND_CHOP,
    SOUND_MINE,
    SOUND_RUSTLE,
    SOUND_BUILD,
    SOUND_TAKE_UP,
    SOUND_EAT,
    SOUND_CHEST,
    SOUND_UNLOCK,
    SOUND_STAIRS,
    SOUND_IGNITE,
    SOUND_PICKUP,

    /* Tunes, from the least occasion to the greatest: one interrupts only those before it. */
    SOUND_DISCOVERY,
    SOUND_TRAVEL,
    SOUND_REVEAL,
    SOUND_FRIEND,
    SOUND_REST,
    SOUND_TREASURE,
    SOUND_RELIC,
    SOUND_ALL_RELICS,
    SOUND_BEACON,

    SOUND_SONGBIRD,
    SOUND_DOVE,
    SOUND_WOODPECKER,
    SOUND_OWL,
    SOUND_GULL,
    SOUND_HAWK,
    SOUND_DUCK,
    SOUND_FROG,
    SOUND_GOAT,
    SOUND_SQUEAK,
    SOUND_WINGS,
    SOUND_DRIP,

#define SOUND(id, ...) SOUND_##id,
#include "audio/sounds/all.h"
#undef SOUND
    SOUND_COUNT
} SoundId;

/* Sounds that loop, any number at once. */
typedef enum {
    LOOP_BREEZE,
    LOOP_LEAVES,
    LOOP_WIND,
    LOOP_SURF,
    LOOP_WATER,
    LOOP_MARSH,
    LOOP_CRICKETS,
    LOOP_RAIN,
    LOOP_FIRE,
    LOOP_CAVE,
    LOOP_CHIMES,
    LOOP_COUNT
} LoopId;

typedef enum {
    THEME_NONE,
    THEME_TITLE,
    THEME_DAY,
    THEME_NIGHT,
    THEME_CAVE,
    THEME_LIT_DAY,
    THEME_LIT_NIGHT,
    THEME_COUNT
} Theme;

/* The files NAME-1.ogg to NAME-`takes`.ogg; no takes means silence. */
typedef struct {
    const char *name;
    int32_t takes;
} Takes;

typedef struct {
    Takes files;
    Bus bus;
    bool tune; /* one plays at a time, and the music makes way for it */
} SoundInfo;

typedef struct {
    Takes files;
    int32_t rest_seconds; /* between pieces: from this to twice this */
} ThemeInfo;

extern const SoundInfo SOUNDS[SOUND_COUNT];
extern const Takes LOOPS[LOOP_COUNT];
extern const ThemeInfo THEMES[THEME_COUNT];

/* `take` counts from 0. */
void takes_path(Takes files, int32_t take, const char *assets_folder, char *out, size_t size);
