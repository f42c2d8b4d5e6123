#include "base/memory.h"

#include <stdatomic.h>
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

/* Windows has no aligned_alloc, so this lies just before what the caller gets. */
typedef struct {
    char *whole; /* what malloc gave */
    size_t size;
} Note;

/* Windows hands a large block back to the system at once, and then pays for each page of the next.
 * So the block that was freed last is kept. */
static char *_Atomic spare;

static Note *note_of(void *memory) {
    return (Note *)memory - 1;
}

static void release(char *memory) {
    free(memory ? note_of(memory)->whole : NULL);
}

void *memory_aligned(size_t alignment, size_t size) {
    char *start = atomic_exchange(&spare, NULL);
    if (start && note_of(start)->size == size && (uintptr_t)start % alignment == 0) {
        return start;
    }
    release(start);
    char *whole = checked(malloc(sizeof(Note) + alignment + size));
    start = whole + sizeof(Note);
    start += -(uintptr_t)start & (alignment - 1);
    *note_of(start) = (Note){whole, size};
    return start;
}

void memory_free_aligned(void *memory) {
    release(atomic_exchange(&spare, memory));
}

void *memory_reserve(void *items, size_t *capacity, size_t count, size_t size) {
    if (items && count <= *capacity) {
        return items;
    }
    *capacity = MAX(MAX(count, 8), *capacity * 2);
    return checked(realloc(items, *capacity * size));
}
