#include "render/map/camera.h"

#include <math.h>

enum { FAR_OFF = 1 << 20 }; /* canvas pixels */

SDL_Point map_camera_centre(const MapCamera *camera) {
    SDL_Rect area = camera->area;
    return (SDL_Point){area.x + area.w / 2, area.y + area.h / 2};
}

/* On a whole canvas pixel, so that land and marks move as one. */
static PixelPoint snapped_middle(const MapCamera *camera) {
    int64_t span = INT64_C(1) << (int)camera->zoom;
    return (PixelPoint){floor_divide(camera->middle.x, span) * span,
                        floor_divide(camera->middle.y, span) * span};
}

SDL_Point map_camera_point(const MapCamera *camera, PixelPoint pixel) {
    double span = exp2(camera->zoom);
    PixelPoint origin = snapped_middle(camera);
    double x = (double)(pixel.x - origin.x) / span;
    double y = (double)(pixel.y - origin.y) / span;
    double shrink = MAX(1.0, MAX(fabs(x), fabs(y)) / FAR_OFF);
    SDL_Point middle = map_camera_centre(camera);
    return (SDL_Point){middle.x + (int)floor(x / shrink), middle.y + (int)floor(y / shrink)};
}

SDL_Point map_camera_tile_point(const MapCamera *camera, TilePoint tile) {
    return map_camera_point(camera, tile_middle(tile));
}

PixelPoint map_camera_pixel(const MapCamera *camera, SDL_Point point) {
    double span = exp2(camera->zoom);
    SDL_Point middle = map_camera_centre(camera);
    PixelPoint origin = snapped_middle(camera);
    return (PixelPoint){origin.x + (int64_t)floor((point.x - middle.x) * span),
                        origin.y + (int64_t)floor((point.y - middle.y) * span)};
}

static void move_middle(MapCamera *camera, double x, double y) {
    const PixelPoint limit = {ROOM_LIMIT * ROOM_PIXEL_WIDTH, ROOM_LIMIT * ROOM_PIXEL_HEIGHT};
    PixelPoint moved = {camera->middle.x + llround(x), camera->middle.y + llround(y)};
    camera->middle.x = CLAMP(moved.x, -limit.x, limit.x + ROOM_PIXEL_WIDTH - 1);
    camera->middle.y = CLAMP(moved.y, -limit.y, limit.y + ROOM_PIXEL_HEIGHT - 1);
}

void map_camera_pan(MapCamera *camera, double x, double y) {
    double span = exp2(camera->zoom);
    move_middle(camera, x * span, y * span);
}

void map_camera_zoom(MapCamera *camera, double zoom, SDL_Point fixed) {
    zoom = CLAMP(zoom, MAP_ZOOM_NEAREST, MAP_ZOOM_FURTHEST);
    double change = exp2(camera->zoom) - exp2(zoom);
    SDL_Point middle = map_camera_centre(camera);
    move_middle(camera, (fixed.x - middle.x) * change, (fixed.y - middle.y) * change);
    camera->zoom = zoom;
}

MapCamera map_camera_fitting(SDL_Rect area, TilePoint a, TilePoint b, int nearest, int margin) {
    PixelPoint from = tile_middle(a);
    PixelPoint to = tile_middle(b);
    int zoom = nearest;
    while (zoom < MAP_ZOOM_FURTHEST && (ABS(to.x - from.x) >> zoom > area.w - 2 * margin ||
                                        ABS(to.y - from.y) >> zoom > area.h - 2 * margin)) {
        zoom++;
    }
    return (MapCamera){area, {(from.x + to.x) / 2, (from.y + to.y) / 2}, zoom};
}
