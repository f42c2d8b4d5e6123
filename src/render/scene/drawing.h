/* What every part of one frame of the world needs to know. A Drawing lasts for that frame and
 * borrows everything. Places become canvas points by subtracting `origin` first, so nothing that is
 * drawn depends on how far out it is. */
#pragma once

#include "render/canvas/private.h"
#include "render/scene/scene.h"
#include "render/terrain/grain.h"
#include "sim/core/sky.h"

/* Tiles beyond the canvas whose pictures or light can reach it. */
enum { DRAWING_MARGIN = 9 };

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
    TileArea coming;        /* what `area` is about to be, for whatever takes long to get ready */
    const Bystanders *cast; /* if any, in place of whoever is there */
} Drawing;

/* Places far off the canvas come back merely off it. */
static inline SDL_Point point_from(PixelPoint origin, PixelPoint pixel) {
    const int64_t far = 1 << 24;
    return (SDL_Point){(int)CLAMP(pixel.x - origin.x, -far, far),
                       (int)CLAMP(pixel.y - origin.y, -far, far)};
}

static inline SDL_Point drawing_point(const Drawing *drawing, PixelPoint pixel) {
    return point_from(drawing->origin, pixel);
}

/* Beyond the drawing's area, all is deep water. */
static inline Tile drawing_tile(const Drawing *drawing, TilePoint tile) {
    TileArea area = drawing->area;
    return area_contains(area, tile) ? drawing->tiles[area_index(area, tile)] : (Tile){0};
}

/* The sine of that many turns. */
static inline float wave_at(double turns) {
    return SDL_sinf((float)(turns - SDL_floor(turns)) * 6.2831853F);
}

/* From -1 to 1 and back, once in `period` ticks; `phase` counts turns. */
static inline float drawing_wave(const Drawing *drawing, double period, double phase) {
    return wave_at(drawing->time / period + phase);
}

/* How much lamps matter: from 0 in full day to 1. */
static inline float drawing_darkness(const Drawing *drawing) {
    return 1 - (float)drawing->sky.daylight / SKY_FULL;
}

/* Some bits of a hash as a number from 0 to just under 1; `byte` says which. */
static inline float hash_fraction(uint32_t hash, int byte) {
    return (float)(hash >> (8 * byte) & 0xff) / 256;
}
