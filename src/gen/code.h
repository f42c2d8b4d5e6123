/* Place codes: a generator version, a seed and a tile, as text that survives being read aloud.
 * One is "WS-" and dash-grouped Crockford base32, which ends in a 20-bit CRC; that catches every
 * wrong character and every swap of neighbours. Players' text goes to seed_read, which uses this.
 */
#pragma once

#include "gen/seed.h"

/* With the NUL. A code has 32 characters near the start, and 52 at the rim. */
enum { CODE_BYTES = 64 };

/* The code of a tile, which is in the world. */
void code_of_tile(uint64_t seed, TilePoint tile, char code[CODE_BYTES]);
/* The code that begins a world just where this seed does: at the camp, or at its tile. */
void code_of_seed(const Seed *seed, char code[CODE_BYTES]);

/* Whether case-folded text is meant to give a code, be it valid or mistyped. */
bool code_resembles(const char *folded);
/* Reads the one code in the text, whatever words stand around it. `typed` is the code alone. */
bool code_read(const char *folded, Seed *seed, Error *error);
