/* For benchmarks. */
#pragma once

#include <stdint.h>

/* Nanoseconds of this thread's own work, which other load on the machine hardly changes. */
int64_t thread_time(void);
