/* Animals live in the nine rooms round the player. Who lives in a room is fixed by the seed; what
 * they do is drawn from the wildlife stream. */
#pragma once

#include "sim/feature.h"

enum { ANIMALS_MAX = 32, ANIMALS_A_ROOM = 3 };

typedef enum { MOOD_RESTING, MOOD_WANDERING, MOOD_FLEEING, MOOD_LURED, MOOD_COUNT } Mood;

typedef struct {
    AnimalId kind; /* ANIMAL_NONE in a free slot */
    RoomPoint home;
    Position position;
    Direction heading;
    Mood mood;
    int32_t patience; /* ticks until it thinks again */
    bool faces_right;
    bool spellbound; /* not saved: an earlier feature holds it still for this one tick */
} Animal;

typedef struct {
    Random random;
    Animal animals[ANIMALS_MAX];
} Wildlife;

extern const Feature WILDLIFE_FEATURE;

static inline Wildlife *wildlife_of(const Sim *sim) {
    return sim_state(sim, &WILDLIFE_FEATURE);
}

/* Lets one go where it stands, if that is near the player and there is room for it. */
void wildlife_release(Sim *sim, AnimalId kind, Position position);

/* The animals that the seed gives a room of the player's level, and how many they are. */
size_t wildlife_of_room(const Sim *sim, RoomPoint room, Animal animals[ANIMALS_A_ROOM]);

/* The animals alone, which are near the player's room. */
void wildlife_code(Codec *codec, Wildlife *wildlife, RoomPoint player);
