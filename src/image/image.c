#include "image/image.h"

#include "base/memory.h"
#include "base/os.h"
#include "image/png_stream.h"

/* Flat colours repeat exactly, so filtering and harder searches cost time and save little. */
enum { COMPRESSION_LEVEL = 3 };

Image image_create(int32_t width, int32_t height) {
    return (Image){width, height, memory_zeroed((size_t)width * (size_t)height, IMAGE_CHANNELS)};
}

void image_free(Image *image) {
    free(image->pixels);
    *image = (Image){0};
}

static bool write_png(png_structp writer, png_infop info, const Image *image,
                      const ImageNote *note) {
    if (setjmp(png_jmpbuf(writer))) {
        return false;
    }
    png_set_IHDR(writer, info, (png_uint_32)image->width, (png_uint_32)image->height, 8,
                 PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    png_set_filter(writer, PNG_FILTER_TYPE_DEFAULT, PNG_FILTER_NONE);
    png_set_compression_level(writer, COMPRESSION_LEVEL);
    if (note) {
        png_text text = {.compression = PNG_TEXT_COMPRESSION_NONE,
                         .key = (png_charp)note->key,
                         .text = (png_charp)note->text};
        png_set_text(writer, info, &text, 1);
    }
    png_write_info(writer, info);
    for (int32_t y = 0; y < image->height; y++) {
        png_write_row(writer, image_pixel(image, 0, y));
    }
    png_write_end(writer, NULL);
    return true;
}

bool image_encode(const Image *image, const ImageNote *note, Buffer *png, Error *error) {
    png_structp writer =
        png_create_write_struct(PNG_LIBPNG_VER_STRING, error, png_stream_fail, png_stream_ignore);
    png_infop info = png_create_info_struct(writer);
    if (!info) {
        abort(); /* out of memory */
    }
    png_set_write_fn(writer, png, png_stream_write, png_stream_flush);
    bool written = write_png(writer, info, image, note);
    png_destroy_write_struct(&writer, &info);
    return written || error_set(error, "Cannot make a PNG: %s", error->message);
}

bool image_save(const Image *image, const ImageNote *note, const char *path, Error *error) {
    Buffer png = {0};
    bool saved =
        image_encode(image, note, &png, error) && os_write_file(path, buffer_bytes(&png), error);
    buffer_free(&png);
    return saved;
}

bool image_decode(Bytes png, int32_t side_max, Image *image, Error *error) {
    png = png_stream_whole_chunks(png);
    png_image reader = {.version = PNG_IMAGE_VERSION};
    if (png_image_begin_read_from_memory(&reader, png.data, png.size)) {
        if (reader.width > (png_uint_32)side_max || reader.height > (png_uint_32)side_max) {
            png_image_free(&reader);
            return error_set(error, "The picture is over %d pixels wide or tall", side_max);
        }
        reader.format = PNG_FORMAT_RGB;
        *image = image_create((int32_t)reader.width, (int32_t)reader.height);
        if (png_image_finish_read(&reader, NULL, image->pixels, 0, NULL)) {
            return true;
        }
        image_free(image);
    }
    return error_set(error, "The picture is damaged: %s", reader.message);
}
