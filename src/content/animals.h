/* The wildlife. Saves hold these ids: add to them, never renumber. */
#pragma once

#include <stdint.h>

#include "content/sprites.h"

typedef enum {
    ANIMAL_NONE = 0,
    ANIMAL_RABBIT = 1,
    ANIMAL_DEER = 2,
    ANIMAL_DUCK = 3,
    ANIMAL_BUTTERFLY = 4,
    ANIMAL_FOX = 5,
    ANIMAL_SQUIRREL = 6,
    ANIMAL_LIZARD = 7,
    ANIMAL_FROG = 8,
    ANIMAL_HERON = 9,
    ANIMAL_GOAT = 10,
    ANIMAL_SNOW_HARE = 11,
    ANIMAL_CRAB = 12,
    ANIMAL_TURTLE = 13,
    ANIMAL_HEDGEHOG = 14,
    ANIMAL_BAT = 15,
    ANIMAL_COUNT
} AnimalId;

typedef enum { GAIT_WALKS, GAIT_SWIMS, GAIT_WADES, GAIT_FLIES } Gait;

typedef struct {
    const char *name;
    SpriteId sprite;
    Gait gait;
    int32_t speed;   /* subpixels a tick when fleeing; a third of that otherwise */
    int32_t shyness; /* pixels from the player at which it flees */
    const char *about;
} AnimalInfo;

extern const AnimalInfo ANIMALS[ANIMAL_COUNT];
