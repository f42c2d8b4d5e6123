/* Pictures, and PNG files of them. An Image owns its pixels. Nothing here needs a display, and any
 * thread may use it. */
#pragma once

#include "base/bytes.h"

enum { IMAGE_CHANNELS = 3 };

/* Red, green and blue, a byte each, in rows from the top with no padding. Zero is no image. */
typedef struct {
    int32_t width, height;
    uint8_t *pixels;
} Image;

/* A PNG text chunk, in ASCII. */
typedef struct {
    const char *key, *text;
} ImageNote;

/* Black. */
Image image_create(int32_t width, int32_t height);
void image_free(Image *image);

static inline uint8_t *image_pixel(const Image *image, int32_t x, int32_t y) {
    return image->pixels + ((size_t)y * (size_t)image->width + (size_t)x) * IMAGE_CHANNELS;
}

/* `colour` is 0xRRGGBB. */
static inline void image_put(Image *image, int32_t x, int32_t y, uint32_t colour) {
    uint8_t *pixel = image_pixel(image, x, y);
    pixel[0] = (uint8_t)(colour >> 16);
    pixel[1] = (uint8_t)(colour >> 8);
    pixel[2] = (uint8_t)colour;
}

/* Appends the PNG to `png`. `note` may be NULL. */
bool image_encode(const Image *image, const ImageNote *note, Buffer *png, Error *error);
bool image_save(const Image *image, const ImageNote *note, const char *path, Error *error);

/* Any kind of PNG, over black. One wider or taller than `side_max` is refused before it is read. */
bool image_decode(Bytes png, int32_t side_max, Image *image, Error *error);
