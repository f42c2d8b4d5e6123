/* Turns what the rules say into text. Key words stand between TEXT_MARKs. A Words is a plain value.
 */
#pragma once

#include "sim/sim.h"

enum { WORDS_BYTES = 640 };

typedef struct {
    char text[WORDS_BYTES];
} Words;

/* The generator names the places. */
Words words_of(const Generator *generator, Saying saying);
/* One after another, as a paragraph. Where a sentence has {clause}, the next saying goes there. */
Words words_of_speech(const Generator *generator, const Speech *speech);

static inline Words words_for(const Sim *sim, Saying saying) {
    return words_of(world_generator(sim->world), saying);
}

/* "north-east, 4 rooms away" */
Words words_of_way(TilePoint from, TilePoint to);
