/* Runs of bytes: Bytes borrows, Buffer owns and grows. Numbers are written as LEB128 varints
 * (signed ones zigzagged first), which read the same on every machine. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

enum { VARINT_BYTES_MAX = 10 };

typedef struct {
    const uint8_t *data;
    size_t size;
} Bytes;

/* Zero is an empty buffer. Once written to, `data` has a NUL after its last byte. */
typedef struct {
    uint8_t *data;
    size_t size, capacity;
} Buffer;

void buffer_append(Buffer *buffer, const void *data, size_t size);
void buffer_print(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2);
void buffer_free(Buffer *buffer);

static inline Bytes buffer_bytes(const Buffer *buffer) {
    return (Bytes){buffer->data, buffer->size};
}

/* Returns how many bytes it wrote, at most VARINT_BYTES_MAX. */
size_t varint_write(uint8_t *out, int64_t value);
void buffer_append_varint(Buffer *buffer, int64_t value);
/* Takes one from the front of `bytes`; false if it is cut short or not in its shortest form. */
bool varint_read(Bytes *bytes, int64_t *value);

/* XXH64. */
uint64_t bytes_hash(Bytes bytes, uint64_t seed);
