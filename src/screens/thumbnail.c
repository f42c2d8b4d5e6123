#include "screens/thumbnail.h"

static Image halved(const Image *image) {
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

void thumbnail_take(App *app) {
    scene_set_target(app->scene, NULL);
    scene_set_destination(app->scene, NULL);
    scene_draw(app->scene, app->canvas, app->sim, 1);
    SDL_Rect canvas = canvas_bounds(app->canvas);
    SDL_Rect player = scene_player_rect(app->scene);
    SDL_Rect area = {.w = 2 * THUMBNAIL_WIDTH, .h = 2 * THUMBNAIL_HEIGHT};
    area.x = CLAMP(player.x + (player.w - area.w) / 2, 0, canvas.w - area.w);
    area.y = CLAMP(player.y + (player.h - area.h) / 2, 0, canvas.h - area.h);

    Image view = image_create(area.w, area.h);
    canvas_read(app->canvas, area, view.pixels);
    Image picture = halved(&view);
    Buffer png = {0};
    Error error; /* then the save keeps the picture it has */
    if (image_encode(&picture, NULL, &png, &error)) {
        game_set_thumbnail(app->game, buffer_bytes(&png));
    }
    buffer_free(&png);
    image_free(&picture);
    image_free(&view);
}

Thumbnail thumbnail_load(const SaveEntry *entry) {
    Thumbnail thumbnail = {0};
    Buffer png = {0};
    Error error;
    if (saves_thumbnail(entry, &png) &&
        image_decode(buffer_bytes(&png), THUMBNAIL_WIDTH, &thumbnail.large, &error)) {
        if (thumbnail.large.width == THUMBNAIL_WIDTH &&
            thumbnail.large.height == THUMBNAIL_HEIGHT) {
            thumbnail.small = halved(&thumbnail.large);
        } else {
            thumbnail_free(&thumbnail);
        }
    }
    buffer_free(&png);
    return thumbnail;
}

void thumbnail_free(Thumbnail *thumbnail) {
    image_free(&thumbnail->large);
    image_free(&thumbnail->small);
    *thumbnail = (Thumbnail){0};
}
