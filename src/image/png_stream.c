#include "image/png_stream.h"

#include <string.h>

enum { SIGNATURE_BYTES = 8, CHUNK_FRAME_BYTES = 12 /* length, name and checksum */ };

Bytes png_stream_whole_chunks(Bytes png) {
    size_t end = png.size < SIGNATURE_BYTES ? 0 : SIGNATURE_BYTES;
    while (png.size - end >= CHUNK_FRAME_BYTES &&
           png_get_uint_32(png.data + end) <= png.size - end - CHUNK_FRAME_BYTES) {
        end += CHUNK_FRAME_BYTES + png_get_uint_32(png.data + end);
    }
    return (Bytes){png.data, end};
}

void png_stream_fail(png_structp png, png_const_charp message) {
    error_set(png_get_error_ptr(png), "%s", message);
    png_longjmp(png, 1);
}

void png_stream_ignore(png_structp png, png_const_charp warning) {
    (void)png;
    (void)warning;
}

void png_stream_read(png_structp png, png_bytep data, size_t size) {
    Bytes *rest = png_get_io_ptr(png);
    if (size > rest->size) {
        png_error(png, "it is cut short");
    }
    memcpy(data, rest->data, size);
    *rest = (Bytes){rest->data + size, rest->size - size};
}

void png_stream_write(png_structp png, png_bytep data, size_t size) {
    buffer_append(png_get_io_ptr(png), data, size);
}

void png_stream_flush(png_structp png) {
    (void)png;
}
