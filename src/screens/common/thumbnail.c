#include "screens/common/thumbnail.h"

#include "screens/common/picture.h"

Image thumbnail_snapshot(App *app, int width, int height) {
    scene_draw_portrait(app->scene, app->land, app->sim);
    SDL_Rect canvas = canvas_bounds(app->land);
    SDL_Rect player = scene_player_rect(app->scene);
    SDL_Point middle = unzoom_point(canvas_zoom(app->land),
                                    (SDL_Point){player.x + player.w / 2, player.y + player.h / 2});
    if (!level_is_mapped(app->sim->player.level)) {
        middle = (SDL_Point){canvas.w / 2, canvas.h / 2};
    }
    SDL_Rect area = {.w = width, .h = height};
    area.x = CLAMP(middle.x - area.w / 2, 0, canvas.w - area.w);
    area.y = CLAMP(middle.y - area.h / 2, 0, canvas.h - area.h);
    return picture_of(app->land, area);
}

static void thumbnail_take(App *app) {
    Image view = thumbnail_snapshot(app, 2 * THUMBNAIL_WIDTH, 2 * THUMBNAIL_HEIGHT);
    Image picture = picture_halved(&view);
    Buffer png = {0};
    Error error; /* then the save keeps the picture it has */
    if (image_encode(&picture, NULL, &png, &error)) {
        session_set_thumbnail(app->session, buffer_bytes(&png));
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
            thumbnail.small = picture_halved(&thumbnail.large);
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

void app_take_picture(App *app) {
    if (!app->playback && app->pictured_tick != app->sim->tick) {
        thumbnail_take(app);
        app->pictured_tick = app->sim->tick;
    }
}

bool app_save(App *app, Error *error) {
    if (!app->session) {
        return true;
    }
    app_take_picture(app);
    return session_save(app->session, error);
}
