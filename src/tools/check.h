/* The playability checks: flood fills over the generated land that confirm, for one seed, what the
 * generator guarantees by construction. Safe to call from several threads. */
#pragma once

#include <stdint.h>

#include "base/error.h"

/* On failure the error names the first check that failed. */
bool check_seed(uint64_t seed, Error *error);
