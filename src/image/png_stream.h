/* The callbacks that let libpng work in memory and fail into an Error. Private to this layer. */
#pragma once

#include <png.h>

#include "base/bytes.h"

/* The file up to the first chunk that is not all there. libpng sets aside as much memory as a chunk
 * claims to need before it reads any, so give it nothing else. */
Bytes png_stream_whole_chunks(Bytes png);

/* The error pointer is an Error. */
__attribute__((noreturn)) void png_stream_fail(png_structp png, png_const_charp message);
void png_stream_ignore(png_structp png, png_const_charp warning);

/* The input pointer is the Bytes still to read, and the output pointer a Buffer. */
void png_stream_read(png_structp png, png_bytep data, size_t size);
void png_stream_write(png_structp png, png_bytep data, size_t size);
void png_stream_flush(png_structp png);
