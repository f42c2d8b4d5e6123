/* The ground in view, as the eye has it in this frame. The rules lay a whole stroke at once; here
 * its pieces come and go one after another. A Site begins as zero, and owns its memory. */
#pragma once

#include "render/scene/effects.h"
#include "sim/features/home/home.h"

enum { CHANGES_MAX = 2 * LAY_TILES_MAX, POP_TICKS = 10, SHADOW_ALPHA = 72 };

#define LAMPLIGHTING 0.2F /* the darkness at which windows are lit */

typedef struct House House;

typedef struct {
    uint8_t floor;
    uint8_t popping;    /* ticks left of its object's arrival */
    const House *house; /* whose plan covers it, or NULL */
} Spot;

typedef struct {
    Piece piece;
    bool laid;   /* or else taken up */
    int64_t due; /* on the scene's clock */
} Change;

typedef struct {
    Drawing drawing; /* the frame's own, but for its tiles */
    Tile *tiles;
    Spot *spots;
    size_t tiles_capacity, spots_capacity;
    bool built; /* whether there is any piece or floor */
    Change changes[CHANGES_MAX];
    size_t change_count;
} Site;

void site_free(Site *site);
/* Of a HOME_LAID or HOME_CLEARED. */
void site_hear(Site *site, Effects *effects, const Work *work, bool laid);
/* Begins a frame. */
void site_survey(Site *site, const Drawing *drawing);
/* When the last wall lately laid in that area is seen to arrive; negative if there is none. */
int64_t site_walls_due(const Site *site, TileArea area);

/* NULL beyond the drawing's area. */
static inline Spot *site_spot(const Site *site, TilePoint tile) {
    TileArea area = site->drawing.area;
    return area_contains(area, tile) ? &site->spots[area_index(area, tile)] : NULL;
}

static inline ObjectId site_object(const Site *site, TilePoint tile) {
    return (ObjectId)drawing_tile(&site->drawing, tile).object;
}

/* A tile's top left on the canvas. */
static inline SDL_Point site_corner(const Site *site, TilePoint tile) {
    return drawing_point(&site->drawing, (PixelPoint){tile.x * TILE_PIXELS, tile.y * TILE_PIXELS});
}

/* Of a drawing's area, the tiles on the canvas and that many more each way. */
static inline TileArea shown_of(TileArea area, int margin) {
    int inset = DRAWING_MARGIN - margin;
    return (TileArea){area.x + inset, area.y + inset, area.width - 2 * inset,
                      area.height - 2 * inset};
}

static inline TileArea site_shown(const Site *site, int margin) {
    return shown_of(site->drawing.area, margin);
}
