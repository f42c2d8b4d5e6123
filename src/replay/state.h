/* A world's state as the `key: value` lines that `replay` and `info` print. */
#pragma once

#include <stdio.h>

#include "sim/sim.h"

void state_print(FILE *out, Sim *sim);
/* "TICK GX GY PX PY", the feet in world pixels. */
void state_print_trace(FILE *out, const Sim *sim);
