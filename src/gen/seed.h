/* Reading what a player types or pastes as a seed: a number, words or a place code. */
#pragma once

#include "base/coords.h"
#include "base/error.h"
#include "base/text.h"

enum { SEED_CHARACTERS_MAX = 200 };

typedef enum { SEED_NUMBER, SEED_TEXT, SEED_CODE } SeedKind;

typedef struct {
    SeedKind kind;
    uint64_t number;                             /* base_seed */
    char typed[TEXT_BYTES(SEED_CHARACTERS_MAX)]; /* to show; reads as the same seed */
    bool elsewhere; /* begin at `tile`, not at the camp: a place code, or --room */
    TilePoint tile;
} Seed;

/* Blank text is refused; the seed screen asks seed_is_blank first. */
bool seed_read(const char *text, Seed *seed, Error *error);
bool seed_is_blank(const char *text);
Seed seed_from_number(uint64_t number);
