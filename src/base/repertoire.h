/* Which code points Unicode 15.0 had assigned. A library knows only its own version's. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Both ends are included. */
typedef struct {
    int32_t first, last;
} CharacterRange;

/* The ranges are in order. */
bool repertoire_ranges_hold(const CharacterRange *ranges, size_t count, int32_t character);
bool repertoire_has(int32_t character);
