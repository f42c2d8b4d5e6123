/* Seeds for players who would rather not choose: words that are easy to pass on. */
#pragma once

#include <stdint.h>

enum { RANDOM_SEED_BYTES = 40 };

/* "mossy harbour 4821" */
void random_seed(uint64_t entropy, char text[RANDOM_SEED_BYTES]);
