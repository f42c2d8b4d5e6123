/* Which part of the world a map shows, and where on the canvas. The middle is an integer and all
 * else is reckoned from it, so the rim is as steady as the start. A plain value. */
#pragma once

#include <SDL.h>

#include "base/coords.h"

/* A canvas pixel spans 2^zoom world pixels. */
enum {
    MAP_ZOOM_NEAREST = 1,
    MAP_ZOOM_TILES = 4, /* a pixel a tile */
    MAP_ZOOM_FURTHEST = 48,
};

typedef struct {
    SDL_Rect area;
    PixelPoint middle;
    double zoom;
} MapCamera;

/* Where its middle lies on the canvas. */
SDL_Point map_camera_centre(const MapCamera *camera);
/* Places far off the canvas come back merely off it, in the right direction. */
SDL_Point map_camera_point(const MapCamera *camera, PixelPoint pixel);
SDL_Point map_camera_tile_point(const MapCamera *camera, TilePoint tile);
/* The world pixel under the top left corner of that canvas pixel. */
PixelPoint map_camera_pixel(const MapCamera *camera, SDL_Point point);

/* Moves by canvas pixels; the middle stays inside the world. */
void map_camera_pan(MapCamera *camera, double x, double y);
/* What lies under `fixed` stays there. */
void map_camera_zoom(MapCamera *camera, double zoom, SDL_Point fixed);
/* The nearest whole zoom, from `nearest` out, that shows both tiles with `margin` pixels spare. */
MapCamera map_camera_fitting(SDL_Rect area, TilePoint a, TilePoint b, int nearest, int margin);
