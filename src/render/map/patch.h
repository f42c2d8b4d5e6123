/* One painted square of a chart: its pixels, where little trees and peaks may be drawn, and its
 * known landmarks. The chart owns its patches. */
#pragma once

#include "map/survey.h"
#include "render/map/camera.h"

enum {
    MAP_PATCH_LANDMARKS = 64,
    MAP_LANDMARK_LEVEL = 2, /* the furthest that lists them: they cost by the land covered */
    MAP_SYMBOL_PEAK = 255,  /* other symbols are a cell of SPRITE_MARK_TREES plus one; 0 is none */
};

typedef struct {
    int level;    /* a pixel spans 2^level tiles */
    int64_t x, y; /* in patches of that level */
} MapPatchKey;

typedef struct {
    MapPatchKey key;
    bool blank;                            /* none of it is explored, and nothing below is filled */
    uint32_t pixels[MAP_PATCH][MAP_PATCH]; /* 0xAARRGGBB: explored land fades out at its edge */
    uint8_t stands[MAP_PATCH][MAP_PATCH];  /* the symbol for a stand of trees or a range */
    uint8_t trees[MAP_PATCH][MAP_PATCH];   /* the symbol for the very tree that grows there */
    int landmark_count;
    Landmark landmarks[MAP_PATCH_LANDMARKS];
} MapPatch;

/* The top-left tile. */
TilePoint map_patch_corner(MapPatchKey key);
/* Paints the patch at its key. `survey` is scratch space. */
void map_patch_paint(MapPatch *patch, MapSurvey *survey, const MapSource *source);
