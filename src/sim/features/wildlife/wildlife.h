/* Animals live in the nine rooms round the player. Who lives in a room is fixed by the seed; what
 * they do is drawn from the wildlife stream. */
#pragma once

#include "sim/feature.h"

enum { ANIMALS_MAX = 32 };

typedef enum { MOOD_RESTING, MOOD_WANDERING, MOOD_FLEEING, MOOD_LURED, MOOD_COUNT } Mood;

typedef struct {
    AnimalId kind; /* ANIMAL_NONE in a free slot */
    RoomPoint home;
    Position position;
    Direction heading;
    Mood mood;
    int32_t patience; /* ticks until it thinks again */
    bool faces_right;
} Animal;

typedef struct {
    Random random;
    Animal animals[ANIMALS_MAX];
} Wildlife;

extern const Feature WILDLIFE_FEATURE;

static inline Wildlife *wildlife_of(const Sim *sim) {
    return sim_state(sim, &WILDLIFE_FEATURE);
}

/* The animals alone, which are near the player's room. */
void wildlife_code(Codec *codec, Wildlife *wildlife, RoomPoint player);
