#include "render/scene/camera.h"

enum {
    SLIDE_TICKS = 26,
    LONGEST_STEP = TILE_PIXELS * SUBPIXELS,
    EYE_HEIGHT = 8,       /* pixels: the follow view centres the player's body, not their feet */
    FORESIGHT_TICKS = 30, /* enough to prepare a room's ground, a little in each frame */
};

void motion_track(Motion *motion, Position now) {
    Position last = motion->last;
    *motion = (Motion){.last = now};
    if (room_distance(now.room, last.room) > 1) {
        return;
    }
    int64_t x = (now.room.gx - last.room.gx) * ROOM_PIXEL_WIDTH * SUBPIXELS + now.x - last.x;
    int64_t y = (now.room.gy - last.room.gy) * ROOM_PIXEL_HEIGHT * SUBPIXELS + now.y - last.y;
    if (MAX(ABS(x), ABS(y)) < LONGEST_STEP) {
        motion->step_x = (int32_t)x;
        motion->step_y = (int32_t)y;
    }
}

PixelPoint motion_pixel(const Motion *motion, Position now, float fraction) {
    now.x -= (int32_t)((float)motion->step_x * (1 - fraction));
    now.y -= (int32_t)((float)motion->step_y * (1 - fraction));
    return position_pixel(now);
}

static PixelPoint aim(View view, RoomPoint room, PixelPoint feet) {
    if (view == VIEW_FOLLOW) {
        return (PixelPoint){feet.x, feet.y - EYE_HEIGHT};
    }
    return (PixelPoint){room.gx * ROOM_PIXEL_WIDTH + ROOM_PIXEL_WIDTH / 2,
                        room.gy * ROOM_PIXEL_HEIGHT + ROOM_PIXEL_HEIGHT / 2};
}

void camera_tick(Camera *camera, Position player, SceneOptions options) {
    Position last = camera->player.last;
    bool shifted = options.view == VIEW_ROOMS && !room_equal(player.room, last.room);
    bool slides = camera->placed && options.slide && !options.reduced_motion &&
                  room_distance(player.room, last.room) <= 1;
    if (!slides) {
        camera->slide_ticks = 0;
    } else if (shifted || options.view != camera->view) {
        PixelPoint from = camera_middle(camera, last, camera->view, 1);
        PixelPoint to = aim(options.view, player.room, position_pixel(last));
        camera->slide_start = (SDL_Point){(int)(from.x - to.x), (int)(from.y - to.y)};
        camera->slide_ticks = SLIDE_TICKS;
    } else if (camera->slide_ticks > 0) {
        camera->slide_ticks--;
    }
    if (!camera->placed) {
        camera->player.last = player;
    }
    motion_track(&camera->player, player);
    camera->view = options.view;
    camera->placed = true;
}

void camera_cut(Camera *camera) {
    *camera = (Camera){0};
}

PixelPoint camera_middle(const Camera *camera, Position player, View view, float fraction) {
    PixelPoint middle = aim(view, player.room, motion_pixel(&camera->player, player, fraction));
    if (camera->slide_ticks > 0) {
        float left = ((float)camera->slide_ticks - fraction) / SLIDE_TICKS;
        float eased = left * left * (3 - 2 * left);
        middle.x += SDL_lroundf((float)camera->slide_start.x * eased);
        middle.y += SDL_lroundf((float)camera->slide_start.y * eased);
    }
    return middle;
}

PixelPoint camera_next_middle(const Camera *camera, Position player, View view) {
    Position ahead = position_moved(player, camera->player.step_x * FORESIGHT_TICKS,
                                    camera->player.step_y * FORESIGHT_TICKS);
    return aim(view, camera->slide_ticks > 0 ? player.room : ahead.room, position_pixel(ahead));
}
