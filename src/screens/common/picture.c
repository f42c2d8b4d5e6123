#include "screens/common/picture.h"

Image picture_of(const Canvas *canvas, SDL_Rect area) {
    Image image = image_create(area.w, area.h);
    canvas_read(canvas, area, image.pixels);
    return image;
}

Image picture_halved(const Image *image) {
    Image half = image_create(image->width / 2, image->height / 2);
    for (int32_t y = 0; y < half.height; y++) {
        const uint8_t *upper = image_pixel(image, 0, 2 * y);
        const uint8_t *lower = image_pixel(image, 0, 2 * y + 1);
        uint8_t *row = image_pixel(&half, 0, y);
        for (int32_t byte = 0; byte < half.width * IMAGE_CHANNELS; byte++) {
            int32_t left = 2 * byte - byte % IMAGE_CHANNELS;
            int32_t right = left + IMAGE_CHANNELS;
            row[byte] = (uint8_t)((upper[left] + upper[right] + lower[left] + lower[right]) / 4);
        }
    }
    return half;
}

Image picture_doubled(const Image *image) {
    Image large = image_create(2 * image->width, 2 * image->height);
    for (int32_t y = 0; y < large.height; y++) {
        for (int32_t x = 0; x < large.width; x++) {
            memcpy(image_pixel(&large, x, y), image_pixel(image, x / 2, y / 2), IMAGE_CHANNELS);
        }
    }
    return large;
}
