/* Arithmetic for loops that the compiler turns into vector code. It stays on 16-bit lanes, and
 * chooses with masks (all ones or all zeros) where plain code would branch. The helpers narrow
 * their arguments, so that an expression needs no casts and still never widens. */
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
#define FOR_AVX512 target("avx512f,avx512bw,avx512dq,avx512vl,bmi,bmi2")
#define HAS_AVX512                                                                                 \
    (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&                   \
     __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("bmi2"))
#else
#define FOR_AVX2 unused
#define HAS_AVX2 false
#define FOR_AVX512 unused
#define HAS_AVX512 false
#endif

/* Goes before a loop in which no lane reads what another writes, where the compiler cannot tell. */
#if defined(__clang__)
#pragma clang diagnostic ignored "-Wpass-failed" /* sanitizers forbid it */
#define INDEPENDENT _Pragma("clang loop vectorize(assume_safety) unroll(disable)")
#else
#define INDEPENDENT _Pragma("GCC ivdep") _Pragma("GCC unroll 1")
#endif

/* What a TUNED function calls must become part of it. Pass it a struct of lanes by pointer: clang
 * packs a small one into a wide integer, and then vectorises that. */
#define LANEWISE static inline __attribute__((always_inline))

LANEWISE Lane lane(int value) {
    return (Lane)value;
}

/* a * b / 65536, rounded down. */
LANEWISE Lane lane_scale(Lane a, Lane b) {
    return (Lane)((a * b) >> 16);
}

/* Not MIN and MAX, whose operands C would promote. */
LANEWISE Lane lane_min(Lane a, Lane b) {
    if (a < b) {
        return a;
    }
    return b;
}

LANEWISE Lane lane_max(Lane a, Lane b) {
    if (a > b) {
        return a;
    }
    return b;
}

LANEWISE Lane lane_abs(Lane value) {
    return (Lane)__builtin_abs(value);
}

LANEWISE Lane lane_negative(Lane value) {
    return (Lane)(value >> 15);
}

LANEWISE Lane lane_choose(Lane mask, Lane yes, Lane no) {
    return (Lane)(no ^ ((yes ^ no) & mask));
}

/* Narrowed by the caller. Given an int, clang would settle on 32 bits before it inlined the call.
 */
#define lane_scale(a, b) lane_scale((Lane)(a), (Lane)(b))
#define lane_min(a, b) lane_min((Lane)(a), (Lane)(b))
#define lane_max(a, b) lane_max((Lane)(a), (Lane)(b))
#define lane_abs(value) lane_abs((Lane)(value))
#define lane_choose(mask, yes, no) lane_choose((Lane)(mask), (Lane)(yes), (Lane)(no))
#define lane_clamp(value, low, high) lane_min(lane_max(value, low), high)
/* The difference must fit a lane. Compilers keep a shift as it is, and tangle up a comparison. */
#define lane_below(a, b) lane_negative((Lane)((a) - (b)))
#define lane_above(a, b) lane_below(b, a)

/* A claim holds unless it is negative, so `|` of two needs both, `&` needs either and `~` denies.
 * Returns the index of the last that holds; the first always does. */
LANEWISE Lane lane_last_claim(const Lane *claims, int32_t count) {
    Lane last = 0;
    for (int32_t i = 1; i < count; i++) {
        last = lane_max(last, (claims[i] & INT16_MIN) | i);
    }
    return last;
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
