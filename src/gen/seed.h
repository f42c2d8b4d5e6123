/* Reading what a player types or pastes as a seed: a number, words or a place code. */
#pragma once

#include "base/coords.h"
#include "base/error.h"
#include "base/text.h"

enum {
    SEED_CHARACTERS_MAX = 200,
    SEED_MESSAGE_CHARACTERS_MAX = 1024, /* of text with a place code in it, which alone is kept */
};

typedef enum { SEED_NUMBER, SEED_TEXT, SEED_CODE } SeedKind;

typedef struct {
    SeedKind kind;
    uint64_t number;                             /* base_seed */
    char typed[TEXT_BYTES(SEED_CHARACTERS_MAX)]; /* to show; reads as the same seed */
    bool placed;    /* a code or a room named the start, even if it is the camp; not saved */
    bool elsewhere; /* begin at `tile`, not at the camp: a place code, or --room */
    TilePoint tile;
} Seed;

/* Blank text is refused; the seed screen asks seed_is_blank first. */
bool seed_read(const char *text, Seed *seed, Error *error);
bool seed_is_blank(const char *text);
Seed seed_from_number(uint64_t number);

/* Begins the world in that room, which is in the world; room 0,0 is the camp. */
void seed_move_to_room(Seed *seed, RoomPoint room);
RoomPoint seed_room(const Seed *seed);
/* Whether two seeds begin the same world in the same place, however they were typed. */
bool seed_equal(const Seed *a, const Seed *b);
