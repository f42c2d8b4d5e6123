/* For benchmarks. */
#pragma once

#include <stdint.h>

/* Nanoseconds of this thread's own work, which other load on the machine hardly changes. On Windows
 * it is all the time that has passed, so take the least of several tries. */
int64_t thread_time(void);
