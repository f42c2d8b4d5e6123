#include "support/timing.h"

#include <time.h>

#include "base/os.h"

int64_t thread_time(void) {
    struct timespec time = {0};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return time.tv_sec * NANOSECONDS_PER_SECOND + time.tv_nsec;
}
