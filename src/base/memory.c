#include "base/memory.h"

#include <stdio.h>

#include "base/numbers.h"

static void *checked(void *memory) {
    if (!memory) {
        fputs("wanderseed: out of memory\n", stderr);
        abort();
    }
    return memory;
}

void *memory_zeroed(size_t count, size_t size) {
    return checked(calloc(MAX(count, 1), size));
}

void *memory_reserve(void *items, size_t *capacity, size_t count, size_t size) {
    if (items && count <= *capacity) {
        return items;
    }
    *capacity = MAX(MAX(count, 8), *capacity * 2);
    return checked(realloc(items, *capacity * size));
}
