/* Everything that the game parses, as fuzz targets. A target aborts when a promise is broken; the
 * sanitizers catch the rest. libFuzzer drives them through entry.c, and corpus.c replays them. */
#pragma once

#include "base/bytes.h"

/* The input is borrowed for the call. */
typedef void InputVisitor(void *context, Bytes input);

typedef struct {
    const char *name;
    /* Whether the input was accepted. It has a NUL after its last byte. */
    bool (*run)(Bytes input);
    /* Appends a sound input, for the fuzzer to start from. */
    void (*starter)(Buffer *input);
    /* These may be NULL. The first gives more to start from, and may take seconds. The second
     * stands in for libFuzzer's own changes: see rows_mutate. */
    void (*each_starter)(InputVisitor *visit, void *context);
    void (*mutate)(Bytes input, Bytes other, uint64_t seed, Buffer *out);
} FuzzTarget;

enum { FUZZ_TARGET_COUNT = 10 };

extern const FuzzTarget FUZZ_TARGETS[FUZZ_TARGET_COUNT];
