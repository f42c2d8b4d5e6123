/* A wall clock that can be set wrong. It replaces the C library's for the whole program. */
#pragma once

#include <stdint.h>

void clock_shift(int64_t seconds);
