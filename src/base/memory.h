/* Allocation that never returns NULL. Every input has a stated limit, so running out of memory is
 * not the player's doing: it aborts, and the last save stays whole. Release with free(). */
#pragma once

#include <stddef.h>
#include <stdlib.h>

__attribute__((returns_nonnull, malloc)) void *memory_zeroed(size_t count, size_t size);

/* Not zeroed, and released with memory_free_aligned. `alignment` is a power of two. */
__attribute__((returns_nonnull, malloc)) void *memory_aligned(size_t alignment, size_t size);
void memory_free_aligned(void *memory);

/* Returns `items`, moved if need be so that it holds `count`; *capacity grows by doubling. */
__attribute__((returns_nonnull)) void *memory_reserve(void *items, size_t *capacity, size_t count,
                                                      size_t size);
