/* The core's own fields as stored. Format 1 has them in one row among those of its features, so
 * they come in pieces, for features/first_row.c to put in order. */
#pragma once

#include "base/codec.h"
#include "sim/sim.h"

void code_mode(Codec *codec, Sim *sim);
void code_seed_and_clock(Codec *codec, Sim *sim);
void code_player(Codec *codec, Player *player);
void code_journal(Codec *codec, Journal *journal);
