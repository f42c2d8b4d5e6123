#include "base/memory.h"

#include <stdio.h>
#include <string.h>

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

/* Windows has no aligned_alloc. What malloc gave is noted just before what the caller gets. */
void *memory_aligned(size_t alignment, size_t size) {
    char *whole = checked(malloc(sizeof whole + alignment + size));
    char *start = whole + sizeof whole;
    start += -(uintptr_t)start & (alignment - 1);
    memcpy(start - sizeof whole, &whole, sizeof whole);
    return start;
}

void memory_free_aligned(void *memory) {
    char *whole = NULL;
    memcpy(&whole, (char *)memory - sizeof whole, sizeof whole);
    free(whole);
}

void *memory_reserve(void *items, size_t *capacity, size_t count, size_t size) {
    if (items && count <= *capacity) {
        return items;
    }
    *capacity = MAX(MAX(count, 8), *capacity * 2);
    return checked(realloc(items, *capacity * size));
}
