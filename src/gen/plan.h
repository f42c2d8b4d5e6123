/* The strokes and stamps that fall on one sheet of blocks, sorted by the blocks they touch. Each is
 * a function of its own place in the world, and they are always added in the same order, so a tile
 * comes out the same whichever sheet it is made in. */
#pragma once

#include "gen/stamp.h"

enum {
    SHEET_COLUMNS = 16, /* blocks */
    SHEET_ROWS = 16,
    SHEET_WIDTH = SHEET_COLUMNS * BLOCK_SIDE, /* samples */
    SHEET_HEIGHT = SHEET_ROWS * BLOCK_ROWS,
    USUAL_MARKS = 16384, /* more than most sheets have at full scale */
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

/* What a plan must get right. The biomes alone need only a few kinds of stroke. */
typedef enum { SCOPE_TILES, SCOPE_BIOMES } Scope;

typedef struct {
    Scope scope;
    TileArea sheet; /* the first sample's tile, and how many samples */
    int32_t step;
    MarkList strokes[SHEET_ROWS][SHEET_COLUMNS], stamps[SHEET_ROWS][SHEET_COLUMNS];
    Mark *marks; /* `usual`, or memory of its own once those are too few */
    size_t count, capacity;
    Mark usual[USUAL_MARKS];
} Plan;

/* A cubic Bezier curve, whose radius goes from the first to the second. */
typedef struct {
    Spot points[4];
    int32_t radii[2];
    uint64_t wander; /* random bits that push it a tile or so this way and that; 0 for none */
} Curve;

/* One plan serves sheet after sheet, each after plan_begin. It may not be moved. */
void plan_init(Plan *plan, Scope scope);
void plan_free(Plan *plan);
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
/* Stamps change no biome and are too small to see from afar, so they may be left out. */
void plan_stamp(Plan *plan, Stamp stamp);
