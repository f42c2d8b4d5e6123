/* Integer arithmetic that C leaves out. Division here rounds down, so it is the same on both sides
 * of zero. */
#pragma once

#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define CLAMP(value, low, high) MIN(MAX(value, low), high)
#define ABS(value) ((value) < 0 ? -(value) : (value))
#define SIGN(value) (((value) > 0) - ((value) < 0))

/* The divisor is positive. */
static inline int64_t floor_divide(int64_t value, int64_t divisor) {
    return value / divisor - (value % divisor < 0);
}

static inline int64_t floor_modulo(int64_t value, int64_t divisor) {
    return value - floor_divide(value, divisor) * divisor;
}

/* 0, -1, 1, -2... become 0, 1, 2, 3..., so that a number near zero has few bits. */
static inline uint64_t zigzag(int64_t value) {
    return value < 0 ? ~((uint64_t)value << 1) : (uint64_t)value << 1;
}

static inline int64_t unzigzag(uint64_t bits) {
    return (int64_t)((bits & 1) ? ~(bits >> 1) : bits >> 1);
}

/* Rounded down. */
uint32_t square_root(uint64_t value);
