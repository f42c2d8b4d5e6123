/* Everything that the game parses, as fuzz targets. A target aborts when a promise is broken; the
 * sanitizers catch the rest. libFuzzer drives them through entry.c, and corpus.c replays them. */
#pragma once

#include "base/bytes.h"

typedef struct {
    const char *name;
    /* Whether the input was accepted. It has a NUL after its last byte. */
    bool (*run)(Bytes input);
    /* Appends a sound input, for the fuzzer to start from. */
    void (*starter)(Buffer *input);
} FuzzTarget;

enum { FUZZ_TARGET_COUNT = 6 };

extern const FuzzTarget FUZZ_TARGETS[FUZZ_TARGET_COUNT];
