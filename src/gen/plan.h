/* The strokes and stamps that fall on one sheet of blocks, sorted by the blocks they touch. Each is
 * a function of its own place in the world, and they are always added in the same order, so a tile
 * comes out the same whichever sheet it is made in. */
#pragma once

#include "gen/stamp.h"

enum {
    SHEET_COLUMNS = 16, /* blocks */
    SHEET_ROWS = 8,
    SHEET_WIDTH = SHEET_COLUMNS * BLOCK_SIDE, /* samples */
    SHEET_HEIGHT = SHEET_ROWS * BLOCK_ROWS,
};

/* One of a block's strokes or stamps. Index 0 is no mark. */
typedef struct {
    union {
        Stroke stroke;
        Stamp stamp;
    };
    uint32_t next;
} Mark;

typedef struct {
    uint32_t first, last;
} MarkList;

/* Zeroed, it is ready for plan_begin. It keeps its memory from sheet to sheet: free `marks`. */
typedef struct {
    TileArea sheet; /* the first sample's tile, and how many samples */
    int32_t step;
    MarkList strokes[SHEET_ROWS][SHEET_COLUMNS], stamps[SHEET_ROWS][SHEET_COLUMNS];
    Mark *marks;
    size_t count, capacity;
} Plan;

/* A cubic Bezier curve, whose radius goes from the first to the second. */
typedef struct {
    Spot points[4];
    int32_t radii[2];
    uint64_t wander; /* random bits that push it a tile or so this way and that; 0 for none */
} Curve;

void plan_begin(Plan *plan, TileArea sheet, int32_t step);

static inline Spot plan_spot(const Plan *plan, TilePoint tile) {
    return (Spot){(int32_t)(tile.x - plan->sheet.x) * FINE,
                  (int32_t)(tile.y - plan->sheet.y) * FINE};
}

static inline Spot spot_offset(Spot spot, int32_t x, int32_t y) {
    return (Spot){spot.x + x, spot.y + y};
}

void plan_stroke(Plan *plan, StrokeKind kind, Spot from, Spot to, int32_t radius);
void plan_curve(Plan *plan, StrokeKind kind, Curve curve);
/* Stamps are too small to see from afar, and are then left out. */
void plan_stamp(Plan *plan, Stamp stamp);
