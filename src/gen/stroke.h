/* A stroke is a line with a thickness, laid over a block's fields before they are classified. It
 * is how rivers, trails and clearings get there, and how land is raised where it must be. Since it
 * bends the fields and leaves the rest to them, its edges are as ragged as any other. */
#pragma once

#include "gen/block.h"

typedef enum {
    STROKE_RIVER,
    STROKE_LAKE,
    STROKE_TRAIL,
    STROKE_CLEARING, /* no rock, pond or tree */
    STROKE_LAND,
    STROKE_MASSIF,
    STROKE_POND,
    STROKE_COPSE,
    STROKE_WALL, /* a ring of rock just outside the radius */
    STROKE_MOAT, /* an island of that radius, and deep water all round it */
} StrokeKind;

/* Those that bend elevation or grove, which are what climate.h reads. */
static inline bool stroke_moves_biomes(StrokeKind kind) {
    return kind == STROKE_LAND || kind == STROKE_POND || kind == STROKE_COPSE ||
           kind == STROKE_MOAT;
}

/* In FINE parts of a tile or of a sample, from the first one that is being made. */
typedef struct {
    int32_t x, y;
} Spot;

/* Samples, from the first to just past the last. */
typedef struct {
    int32_t left, top, right, bottom;
} Box;

typedef struct {
    StrokeKind kind;
    Box box;             /* it changes nothing outside */
    Spot origin;         /* the whole sample by its middle */
    Lane along, across;  /* from its middle to that sample */
    Lane unit_x, unit_y; /* its direction, FINE long */
    Lane half_length;
    Lane reach;  /* from its line; this and the above are in FINE parts of a sample */
    Lane radius; /* in FINE parts of a tile */
} Stroke;

/* The ends and the radius are in tiles, and samples are `step` tiles apart. It is at most 60 tiles
 * long. */
void stroke_make(Stroke *stroke, StrokeKind kind, Spot from, Spot to, int32_t radius, int32_t step);

/* `left` and `top` say which sample is the block's first, in its apron if it has one. */
void stroke_paint(const Stroke *stroke, Block *block, int32_t left, int32_t top);
