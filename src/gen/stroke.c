#include "gen/stroke.h"

#include "gen/thresholds.h"

enum {
    NARROW_GROUP = 16, /* columns painted at once */
    WIDE_GROUP = 32,
    WALL_THICKNESS = 9 * FINE / 2,
    /* A shore wanders by SHORE_PLAY, and the sea is deep 4 tiles out. So, whatever the noise does,
     * the moat is deep from 11 to 15 tiles beyond the island's radius. */
    SHORE_PLAY = 7 * FINE,
    MOAT_WIDTH = 26 * FINE,
};

/* A loop's own counter would be vectorised in 32 bits. */
static const Lane COLUMNS[WIDE_GROUP] = {0,  1,  2,  3,  4,  5,  6,  7,  8,  9,  10,
                                         11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21,
                                         22, 23, 24, 25, 26, 27, 28, 29, 30, 31};

/* How far beyond its radius each kind has effect. */
static const int32_t REACH[] = {
    [STROKE_RIVER] = DISTANT,
    [STROKE_LAKE] = DISTANT,
    [STROKE_TRAIL] = DISTANT,
    [STROKE_CLEARING] = DISTANT,
    [STROKE_LAND] = 12 * FINE,
    [STROKE_MASSIF] = 9 * FINE,
    [STROKE_POND] = 10 * FINE,
    [STROKE_COPSE] = 10 * FINE,
    [STROKE_WALL] = WALL_THICKNESS + 2 * FINE,
    [STROKE_MOAT] = 70 * FINE,
};

/* The hypotenuse to within 3%, and exact along the sides. */
LANEWISE Lane length_of(Lane a, Lane b) {
    Lane longer = lane_max(a, b);
    return lane_max(longer, longer - (longer >> 3) + (lane_min(a, b) >> 1));
}

void stroke_make(Stroke *stroke, StrokeKind kind, Spot from, Spot to, int32_t radius,
                 int32_t step) {
    Spot way = {to.x - from.x, to.y - from.y};
    int32_t length = length_of(lane_abs(way.x), lane_abs(way.y));
    *stroke = (Stroke){.kind = kind, .unit_x = FINE};
    if (length > 0) {
        stroke->unit_x = lane(way.x * FINE / length);
        stroke->unit_y = lane(way.y * FINE / length);
    }
    stroke->half_length = lane((way.x * stroke->unit_x + way.y * stroke->unit_y) / (2 * FINE));
    stroke->radius = lane(MAX(radius, step * FINE / 2)); /* from afar, a line is a sample wide */
    stroke->reach = lane(stroke->radius + REACH[kind]);
    Spot middle = {from.x + way.x / 2, from.y + way.y / 2};
    if (step > 1) {
        middle =
            (Spot){(int32_t)floor_divide(middle.x, step), (int32_t)floor_divide(middle.y, step)};
        way = (Spot){way.x / step, way.y / step};
        stroke->half_length = lane(stroke->half_length / step);
        stroke->reach = lane(stroke->reach / step + 1);
    }
    Spot rest = {middle.x & (FINE - 1), middle.y & (FINE - 1)};
    stroke->origin = (Spot){(middle.x - rest.x) / FINE, (middle.y - rest.y) / FINE};
    stroke->along = lane(-(rest.x * stroke->unit_x + rest.y * stroke->unit_y) / FINE);
    stroke->across = lane(-(rest.x * stroke->unit_y - rest.y * stroke->unit_x) / FINE);
    /* Rounding can leave a distance a little short. */
    int32_t margin = stroke->reach + (stroke->reach + stroke->half_length) / 12 + 4;
    Spot half = {ABS(way.x) / 2 + margin, ABS(way.y) / 2 + margin};
    stroke->box = (Box){stroke->origin.x - (half.x - rest.x) / FINE,
                        stroke->origin.y - (half.y - rest.y) / FINE,
                        stroke->origin.x + (half.x + rest.x) / FINE + 1,
                        stroke->origin.y + (half.y + rest.y) / FINE + 1};
}

/* The elevation that far inside a shore. */
LANEWISE Lane shelving(int inland) {
    return lane_scale(inland, 22000);
}

LANEWISE void shape_moat(Block *block, int32_t y, int32_t x, Lane distance, Lane within) {
    Lane *elevation = &block->fields[FIELD_ELEVATION][y][x];
    Lane wander =
        lane((block->fields[FIELD_GROVE][y][x] >> 2) + (block->fields[FIELD_DETAIL][y][x] >> 5));
    Lane out = lane(distance - lane_clamp(wander, -SHORE_PLAY, SHORE_PLAY));
    Lane beyond = lane_max(out - MOAT_WIDTH - 4 * FINE, 0);
    Lane mainland = lane_min(*elevation, shelving(out - MOAT_WIDTH) + (beyond >> 1));
    *elevation = lane_choose(within, lane_max(shelving(-out), mainland), *elevation);
}

/* `distance` is from the stroke's edge, and `within` masks the tiles in its reach. */
LANEWISE void shape(StrokeKind kind, Block *block, int32_t y, int32_t x, Lane distance,
                    Lane within) {
    Lane *elevation = &block->fields[FIELD_ELEVATION][y][x];
    Lane *crag = &block->fields[FIELD_CRAG][y][x];
    Lane *grove = &block->fields[FIELD_GROVE][y][x];
    Lane detail = block->fields[FIELD_DETAIL][y][x];
    switch (kind) {
    case STROKE_RIVER:
    case STROKE_LAKE:
        block->river[y][x] = lane_min(block->river[y][x], distance);
        break;
    case STROKE_TRAIL:
        block->trail[y][x] = lane_min(block->trail[y][x], distance);
        break;
    case STROKE_CLEARING:
        block->trail[y][x] = lane_min(block->trail[y][x], lane_max(distance, TRAIL_VERGE));
        break;
    case STROKE_LAND: {
        Lane spread = lane_clamp(3 * FINE + (*grove >> 3) + (detail >> 5), 0, 7 * FINE);
        *elevation =
            lane_choose(within, lane_max(*elevation, shelving(spread - distance)), *elevation);
        break;
    }
    case STROKE_MASSIF: {
        Lane spread = lane_clamp((*grove >> 3) + (detail >> 4), -FINE, 6 * FINE);
        *crag = lane_choose(within, lane_max(*crag, 3 * lane(spread - distance)), *crag);
        break;
    }
    case STROKE_POND: {
        Lane slope = lane(7 * distance + (detail >> 1));
        *grove = lane_choose(within, lane_min(*grove, GROVE_POND + slope), *grove);
        *crag = lane_choose(within, lane_min(*crag, slope - 2500), *crag);
        break;
    }
    case STROKE_COPSE:
        *grove = lane_choose(within, lane_max(*grove, GROVE_WOODS - 6 * distance + (detail >> 1)),
                             *grove);
        break;
    case STROKE_WALL: {
        Lane out = lane(distance - lane_clamp(FINE / 2 + (detail >> 5), 0, FINE + FINE / 2));
        Lane inside = lane_below(out, 0);
        Lane ring = lane(lane_below(out, WALL_THICKNESS) & within);
        *crag = lane_choose(inside, lane_min(*crag, 4 * out), lane_choose(ring, CRAG_WALL, *crag));
        break;
    }
    case STROKE_MOAT:
        shape_moat(block, y, x, distance, within);
        break;
    }
}

/* Distances along and across the stroke change by a whole number from one sample to the next, so
 * they come out the same wherever the box begins. */
LANEWISE void paint_as(StrokeKind kind, const Stroke *whole, Block *block, int32_t left,
                       int32_t top) {
    const Stroke stroke = *whole; /* which the block cannot then overlap */
    Lane step = (Lane)block->step;
    int32_t halved = block->row_step > block->step;
    Box box = {MAX(stroke.box.left - left, 0), (MAX(stroke.box.top - top, 0) + halved) >> halved,
               MIN(stroke.box.right - left, BLOCK_SIDE),
               MIN((MAX(stroke.box.bottom - top, 0) + halved) >> halved, block->rows)};
    int32_t group = REACH[kind] > DISTANT ? WIDE_GROUP : NARROW_GROUP;
    int32_t width = (box.right - box.left + group - 1) & -group;
    for (int32_t first = MIN(box.left, BLOCK_SIDE - width); first < box.right; first += group) {
        int32_t east = left + first - stroke.origin.x;
        int32_t south = top + (box.top << halved) - stroke.origin.y;
        Lane along = lane(stroke.along + east * stroke.unit_x + south * stroke.unit_y);
        Lane across = lane(stroke.across + east * stroke.unit_y - south * stroke.unit_x);
        for (int32_t y = box.top; y < box.bottom; y++) {
            INDEPENDENT for (int32_t i = 0; i < group; i++) {
                Lane ahead = lane_abs(along + COLUMNS[i] * stroke.unit_x);
                Lane aside = lane_abs(across + COLUMNS[i] * stroke.unit_y);
                Lane past = lane_max(ahead - stroke.half_length, 0);
                Lane samples = lane_min(length_of(past, aside), stroke.reach);
                shape(kind, block, y, first + i, lane(samples * step - stroke.radius),
                      lane_below(samples, stroke.reach));
            }
            along = lane(along + stroke.unit_y * (1 + halved));
            across = lane(across - stroke.unit_x * (1 + halved));
        }
    }
}

/* Each kind gets loops of its own, with no choice to make inside. */
#define PAINT_CASE(kind)                                                                           \
    case kind:                                                                                     \
        paint_as(kind, stroke, block, left, top);                                                  \
        break

TUNED(paint_box, (const Stroke *stroke, Block *block, int32_t left, int32_t top),
      (stroke, block, left, top)) {
    switch (stroke->kind) {
        PAINT_CASE(STROKE_RIVER);
        PAINT_CASE(STROKE_LAKE);
        PAINT_CASE(STROKE_TRAIL);
        PAINT_CASE(STROKE_CLEARING);
        PAINT_CASE(STROKE_LAND);
        PAINT_CASE(STROKE_MASSIF);
        PAINT_CASE(STROKE_POND);
        PAINT_CASE(STROKE_COPSE);
        PAINT_CASE(STROKE_WALL);
        PAINT_CASE(STROKE_MOAT);
    }
}

void stroke_paint(const Stroke *stroke, Block *block, int32_t left, int32_t top) {
    paint_box(stroke, block, left, top);
}
