#include "faults/clock.h"

#include <stdatomic.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

static _Atomic int64_t shift;

void clock_shift(int64_t seconds) {
    shift += seconds;
}

/* The C library's names for the parameters are reserved. */
/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */
int clock_gettime(clockid_t clock, struct timespec *time) {
    int result = (int)syscall(SYS_clock_gettime, clock, time);
    time->tv_sec += clock == CLOCK_REALTIME ? shift : 0;
    return result;
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
