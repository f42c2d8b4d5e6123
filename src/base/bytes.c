#include "base/bytes.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <xxhash.h>

#include "base/memory.h"
#include "base/numbers.h"

static uint8_t *extend(Buffer *buffer, size_t size) {
    buffer->data = memory_reserve(buffer->data, &buffer->capacity, buffer->size + size + 1, 1);
    buffer->size += size;
    buffer->data[buffer->size] = 0;
    return buffer->data + buffer->size - size;
}

void buffer_append(Buffer *buffer, const void *data, size_t size) {
    uint8_t *end = extend(buffer, size);
    if (size > 0) {
        memcpy(end, data, size);
    }
}

void buffer_print(Buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    va_start(arguments, format);
    vsnprintf((char *)extend(buffer, size), size + 1, format, arguments);
    va_end(arguments);
}

void buffer_free(Buffer *buffer) {
    free(buffer->data);
    *buffer = (Buffer){0};
}

size_t varint_write(uint8_t *out, int64_t value) {
    uint64_t bits = zigzag(value);
    size_t size = 0;
    for (; bits >= 0x80; bits >>= 7) {
        out[size++] = (uint8_t)(bits | 0x80);
    }
    out[size++] = (uint8_t)bits;
    return size;
}

void buffer_append_varint(Buffer *buffer, int64_t value) {
    uint8_t bytes[VARINT_BYTES_MAX];
    buffer_append(buffer, bytes, varint_write(bytes, value));
}

bool varint_read(Bytes *bytes, int64_t *value) {
    uint64_t bits = 0;
    for (size_t i = 0; i < bytes->size && i < VARINT_BYTES_MAX; i++) {
        uint8_t byte = bytes->data[i];
        bits |= (uint64_t)(byte & 0x7f) << (7 * i);
        if (byte < 0x80) {
            *value = unzigzag(bits);
            bytes->data += i + 1;
            bytes->size -= i + 1;
            return (byte != 0 || i == 0) && (i < VARINT_BYTES_MAX - 1 || byte == 1);
        }
    }
    return false;
}

uint64_t bytes_hash(Bytes bytes, uint64_t seed) {
    return XXH64(bytes.data, bytes.size, seed);
}
