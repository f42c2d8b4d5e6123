/* Arithmetic for loops that the compiler turns into vector code. It stays on 16-bit lanes, and
 * chooses with masks (all ones or all zeros) where plain code would branch. The helpers take int
 * and narrow it, so that an expression needs no casts and still never widens. */
#pragma once

#include "base/numbers.h"

typedef int16_t Lane;

/* Heads the body of a static void function that is compiled for each instruction set, of which each
 * call takes the best: `TUNED(add, (Lane *row, int count), (row, count)) { ... }`. The compilers'
 * own target_clones needs ifunc, which Windows, macOS and musl lack. */
/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments come with their own */
#define TUNED(name, parameters, arguments)                                                         \
    LANEWISE void name##_body parameters;                                                          \
    __attribute__((noinline)) static void name##_plain parameters {                                \
        name##_body arguments;                                                                     \
    }                                                                                              \
    __attribute__((noinline, FOR_AVX2)) static void name##_avx2 parameters {                       \
        name##_body arguments;                                                                     \
    }                                                                                              \
    __attribute__((noinline, FOR_AVX512)) static void name##_avx512 parameters {                   \
        name##_body arguments;                                                                     \
    }                                                                                              \
    static void name parameters {                                                                  \
        (HAS_AVX512 ? name##_avx512 : HAS_AVX2 ? name##_avx2 : name##_plain) arguments;            \
    }                                                                                              \
    LANEWISE void name##_body parameters
/* NOLINTEND(bugprone-macro-parentheses) */

#ifdef __x86_64__
#define FOR_AVX2 target("avx2")
#define HAS_AVX2 __builtin_cpu_supports("avx2")
#else
#define FOR_AVX2 unused
#define HAS_AVX2 false
#endif

#if defined(__x86_64__) && __GNUC__ >= 12
#define FOR_AVX512 target("avx512f,avx512bw,avx512cd,avx512dq,avx512vl,bmi,bmi2")
#define HAS_AVX512 __builtin_cpu_supports("x86-64-v4")
#else
#define FOR_AVX512 unused
#define HAS_AVX512 false
#endif

/* Goes before a loop in which no lane reads what another writes, where the compiler cannot tell. */
#if defined(__clang__)
#pragma clang diagnostic ignored "-Wpass-failed" /* sanitizers forbid it */
#define INDEPENDENT                                                                                \
    _Pragma("clang loop vectorize(assume_safety) vectorize_width(16) unroll(disable)")
#else
#define INDEPENDENT _Pragma("GCC ivdep") _Pragma("GCC unroll 1")
#endif

/* What a TUNED function calls must become part of it. */
#define LANEWISE static inline __attribute__((always_inline))

LANEWISE Lane lane(int value) {
    return (Lane)value;
}

/* a * b / 65536, rounded down. */
LANEWISE Lane lane_scale(int a, int b) {
    return lane((lane(a) * lane(b)) >> 16);
}

LANEWISE Lane lane_min(int a, int b) {
    return (Lane)MIN((Lane)a, (Lane)b);
}

LANEWISE Lane lane_max(int a, int b) {
    return (Lane)MAX((Lane)a, (Lane)b);
}

LANEWISE Lane lane_clamp(int value, int low, int high) {
    return lane_min(lane_max(value, low), high);
}

LANEWISE Lane lane_abs(int value) {
    return (Lane)__builtin_abs((Lane)value);
}

/* The difference must fit a lane. Compilers keep a shift as it is, and tangle up a comparison. */
LANEWISE Lane lane_below(int a, int b) {
    return lane(lane(a - b) >> 15);
}

LANEWISE Lane lane_above(int a, int b) {
    return lane_below(b, a);
}

LANEWISE Lane lane_choose(int mask, int yes, int no) {
    return lane(no ^ ((yes ^ no) & mask));
}

/* A claim holds unless it is negative, so `|` of two needs both, `&` needs either and `~` denies.
 * Returns the index of the last that holds; the first always does. */
LANEWISE Lane lane_last_claim(const Lane *claims, int32_t count) {
    Lane since = 0;

    for (int32_t i = 1; i < count; i++) {
        since = lane((since + 1) & lane_below(claims[i], 0));
    }
    return lane(count - 1 - since);
}

/* A key for one column or row. */
LANEWISE uint16_t lane_key(uint32_t index) {
    uint32_t bits = index * 0x9e3779b1U;
    bits = (bits ^ (bits >> 15)) * 0x85ebca6bU;
    return (uint16_t)(bits >> 16);
}

/* Random bits where a column meets a row; the high ones are the best. */
LANEWISE Lane lane_hash(uint16_t column, uint16_t row) {
    uint16_t bits = (uint16_t)((uint16_t)(column ^ row) * 0x88b5U);
    return (Lane)((uint16_t)(bits ^ (bits >> 7)) * 0xdb2dU);
}
