/* The map painter: the world from above, a pixel to `scale` tiles, in the colours of its biomes
 * with woods and relief. It costs by the pixel, not by the land covered, and a pixel depends only
 * on its place and the scale, so a picture can be painted in pieces. It needs no window and keeps
 * nothing. */
#pragma once

#include "world/world.h"

/* Tiles to a pixel. At this scale a few hundred pixels span the whole world. */
#define MAP_SCALE_MAX (INT64_C(1) << 44)

/* All borrowed. */
typedef struct {
    const Generator *generator;
    Level level;
    const World *edits;     /* lay this world's edits over the land; or NULL */
    const Ledger *explored; /* leave all but this ledger's explored rooms blank; or NULL */
} MapSource;

/* Paints area.width by area.height PIXELS, whose top left is the tile area.x,y, into `rgb`: three
 * bytes a pixel, rows packed. Underground the scale works the same way. */
void map_paint(const MapSource *source, TileArea area, int64_t scale, uint8_t *rgb);
