#include "image/postcard.h"

#include <stdlib.h>
#include <string.h>

#include "base/os.h"
#include "image/png_stream.h"

/* Text chunks can be compressed, so both their size and their number are bounded. */
enum { CHUNK_BYTES_MAX = 1 << 20, TEXT_CHUNKS_MAX = 64, SKIPPED_PIXELS_MAX = 7680 * 4320 };

bool postcard_save(const Image *picture, const char *code, const char *path, Error *error) {
    return image_save(picture, &(ImageNote){POSTCARD_KEY, code}, path, error);
}

static const char *find_code(png_structp reader, png_infop info) {
    png_textp chunks = NULL;
    int count = png_get_text(reader, info, &chunks, NULL);
    for (int i = 0; i < count; i++) {
        if (strcmp(chunks[i].key, POSTCARD_KEY) == 0) {
            return chunks[i].text;
        }
    }
    return NULL;
}

/* Editors move text chunks to after the pixels, and libpng can only get there by unpacking them. */
static void read_past_pixels(png_structp reader, png_infop info) {
    uint64_t height = png_get_image_height(reader, info);
    if (height * png_get_image_width(reader, info) > SKIPPED_PIXELS_MAX) {
        png_error(reader, "it is too large to search");
    }
    for (uint64_t rows = height * (uint64_t)png_set_interlace_handling(reader); rows > 0; rows--) {
        png_read_row(reader, NULL, NULL);
    }
    png_read_end(reader, info);
}

static bool read_text_chunks(png_structp reader, png_infop info) {
    if (setjmp(png_jmpbuf(reader))) {
        return false;
    }
    png_set_chunk_malloc_max(reader, CHUNK_BYTES_MAX);
    png_set_chunk_cache_max(reader, TEXT_CHUNKS_MAX);
    png_set_keep_unknown_chunks(reader, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_set_keep_unknown_chunks(reader, PNG_HANDLE_CHUNK_AS_DEFAULT,
                                (png_const_bytep) "tEXt\0zTXt\0iTXt", 3);
    png_read_info(reader, info);
    if (!find_code(reader, info)) {
        read_past_pixels(reader, info);
    }
    return true;
}

static bool read_code(const char *code, Seed *seed, Error *error) {
    return seed_read(code, seed, error) &&
           (seed->kind == SEED_CODE ||
            error_set(error, "This postcard is damaged: type the code in its caption as the seed"));
}

bool postcard_decode(Bytes png, Seed *seed, Error *error) {
    png_structp reader =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, error, png_stream_fail, png_stream_ignore);
    png_infop info = png_create_info_struct(reader);
    if (!info) {
        abort(); /* out of memory */
    }
    png = png_stream_whole_chunks(png);
    png_set_read_fn(reader, &png, png_stream_read);
    bool whole = read_text_chunks(reader, info);
    const char *code = find_code(reader, info);
    bool found = code && read_code(code, seed, error);
    if (!code) {
        error_set(error, "This picture carries no place code%s%s%s. " POSTCARD_ADVICE,
                  whole ? "" : " (", whole ? "" : error->message, whole ? "" : ")");
    }
    png_destroy_read_struct(&reader, &info, NULL);
    return found;
}

bool postcard_load(const char *path, Seed *seed, Error *error) {
    Buffer png = {0};
    bool loaded = os_read_file(path, POSTCARD_BYTES_MAX, &png, error) &&
                  (postcard_decode(buffer_bytes(&png), seed, error) ||
                   error_set(error, "%s: %s", os_path_name(path), error->message));
    buffer_free(&png);
    return loaded;
}
