#include "faults/clock.h"

#include <stdatomic.h>

#include "faults/calls.h"

static _Atomic int64_t shift;

void clock_shift(int64_t seconds) {
    shift += seconds;
}

int64_t clock_offset(void) {
    return shift;
}
