/* What every part of one frame of the world needs to know. A Shot lasts for that frame and borrows
 * everything. Places become canvas points by subtracting `origin` first, so nothing that is drawn
 * depends on how far out it is. */
#pragma once

#include "render/canvas_private.h"
#include "render/grain.h"
#include "render/scene.h"
#include "sim/core/sky.h"

/* Tiles beyond the canvas whose pictures or light can reach it. */
enum { SHOT_MARGIN = 9 };

typedef struct {
    Canvas *canvas;
    const Sim *sim;
    const Grain *grain;
    SceneOptions options;
    Sky sky;
    PixelPoint origin; /* the world pixel at the canvas's top left */
    float fraction;
    double time; /* the scene's own ticks */
    TileArea area;
    const Tile *tiles;
} Shot;

/* Places far off the canvas come back merely off it. */
static inline SDL_Point point_from(PixelPoint origin, PixelPoint pixel) {
    const int64_t far = 1 << 24;
    return (SDL_Point){(int)CLAMP(pixel.x - origin.x, -far, far),
                       (int)CLAMP(pixel.y - origin.y, -far, far)};
}

static inline SDL_Point shot_point(const Shot *shot, PixelPoint pixel) {
    return point_from(shot->origin, pixel);
}

/* Beyond the shot's area, all is deep water. */
static inline Tile shot_tile(const Shot *shot, TilePoint tile) {
    TileArea area = shot->area;
    return area_contains(area, tile) ? shot->tiles[(tile.y - area.y) * area.width + tile.x - area.x]
                                     : (Tile){0};
}

/* The sine of that many turns. */
static inline float wave_at(double turns) {
    return SDL_sinf((float)(turns - SDL_floor(turns)) * 6.2831853F);
}

/* From -1 to 1 and back, once in `period` ticks; `phase` counts turns. */
static inline float shot_wave(const Shot *shot, double period, double phase) {
    return wave_at(shot->time / period + phase);
}

/* How much lamps matter: from 0 in full day to 1. */
static inline float shot_darkness(const Shot *shot) {
    return 1 - (float)shot->sky.daylight / SKY_FULL;
}

/* Some bits of a hash as a number from 0 to just under 1; `byte` says which. */
static inline float hash_fraction(uint32_t hash, int byte) {
    return (float)(hash >> (8 * byte) & 0xff) / 256;
}
