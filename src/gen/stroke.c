#include "gen/stroke.h"

#include "gen/terrain.h"

enum {
    GROUP = 16, /* columns painted at once */
    WALL_THICKNESS = 9 * FINE / 2,
    /* A shore wanders by SHORE_PLAY, and the sea is deep 4 tiles out. So, whatever the noise does,
     * the moat is deep from 11 to 15 tiles beyond the island's radius. */
    SHORE_PLAY = 7 * FINE,
    MOAT_WIDTH = 26 * FINE,
};

/* How far beyond its radius each kind has effect. */
static const int32_t REACH[] = {
    [STROKE_RIVER] = DISTANT,     [STROKE_LAKE] = DISTANT,   [STROKE_TRAIL] = DISTANT,
    [STROKE_CLEARING] = DISTANT,  [STROKE_LAND] = 16 * FINE, [STROKE_MASSIF] = 14 * FINE,
    [STROKE_WALL] = WALL_THICKNESS + 2 * FINE, [STROKE_MOAT] = 70 * FINE,
};

Stroke stroke_make(StrokeKind kind, Spot from, Spot to, int32_t radius, int32_t step) {
    int32_t across = to.x - from.x;
    int32_t down = to.y - from.y;
    int32_t length = (int32_t)square_root((uint64_t)(across * across) + (uint64_t)(down * down)) + 1;
    Stroke stroke = {.kind = kind, .unit_x = INT16_MAX};
    stroke.middle = (Spot){(int32_t)floor_divide(from.x + to.x, 2 * step),
                           (int32_t)floor_divide(from.y + to.y, 2 * step)};
    if (length > FINE / 2) {
        stroke.unit_x = lane(across * INT16_MAX / length);
        stroke.unit_y = lane(down * INT16_MAX / length);
    }
    stroke.half_length = lane(length / (2 * step));
    stroke.radius = lane(MAX(radius, step * FINE / 2)); /* from afar, a line is a sample wide */
    stroke.reach = lane((stroke.radius + REACH[kind]) / step + 1);
    return stroke;
}

Box stroke_box(const Stroke *stroke) {
    int32_t margin = stroke->reach + stroke->reach / 16 + 8; /* distances are a little short */
    int32_t across = ABS(stroke->unit_x) * stroke->half_length / INT16_MAX + margin;
    int32_t down = ABS(stroke->unit_y) * stroke->half_length / INT16_MAX + margin;
    Spot middle = stroke->middle;
    return (Box){(int32_t)floor_divide(middle.x - across, FINE) + 1,
                 (int32_t)floor_divide(middle.y - down, FINE) + 1,
                 (int32_t)floor_divide(middle.x + across, FINE) + 1,
                 (int32_t)floor_divide(middle.y + down, FINE) + 1};
}

/* The hypotenuse to within 3%, and exact along the sides. */
LANEWISE Lane length_of(Lane a, Lane b) {
    Lane longer = lane_max(a, b);
    return lane_max(longer, longer - (longer >> 3) + (lane_min(a, b) >> 1));
}

/* The elevation that far inside a shore. */
LANEWISE Lane shelving(int inland) {
    return lane_scale(inland, 22000);
}

LANEWISE void shape_moat(Block *block, int32_t y, int32_t x, Lane distance, Lane within) {
    Lane *continent = &block->fields[FIELD_CONTINENT][y][x];
    Lane *elevation = &block->fields[FIELD_ELEVATION][y][x];
    Lane wander = lane((block->fields[FIELD_GROVE][y][x] >> 2) + (block->fields[FIELD_DETAIL][y][x] >> 5));
    Lane out = lane(distance - lane_clamp(wander, -SHORE_PLAY, SHORE_PLAY));
    Lane beyond = lane_max(out - MOAT_WIDTH - 4 * FINE, 0);
    Lane mainland = lane_min(*elevation, shelving(out - MOAT_WIDTH) + (beyond >> 1));
    *elevation = lane_choose(within, lane_max(shelving(-out), mainland), *elevation);
    *continent = lane_choose(lane_below(out, MOAT_WIDTH / 2), lane_min(*continent, -2000), *continent);
}

/* `distance` is from the stroke's edge, and `within` masks the tiles in its reach. */
LANEWISE void shape(StrokeKind kind, Block *block, int32_t y, int32_t x, Lane distance, Lane within) {
    Lane *elevation = &block->fields[FIELD_ELEVATION][y][x];
    Lane *crag = &block->fields[FIELD_CRAG][y][x];
    Lane grove = block->fields[FIELD_GROVE][y][x];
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
        Lane spread = lane_clamp(3 * FINE + (grove >> 3) + (detail >> 5), 0, 8 * FINE);
        *elevation = lane_choose(within, lane_max(*elevation, shelving(spread - distance)), *elevation);
        break;
    }
    case STROKE_MASSIF: {
        Lane spread = lane_clamp((grove >> 3) + (detail >> 4), -FINE, 6 * FINE);
        *crag = lane_choose(within, lane_max(*crag, 3 * lane(spread - distance)), *crag);
        break;
    }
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

LANEWISE void paint_as(StrokeKind kind, Stroke stroke, Block *block, Box box) {
    Lane step = (Lane)block->grid.step;
    for (int32_t first = box.left & -GROUP; first < box.right; first += GROUP) {
        Lane along[GROUP];
        Lane across[GROUP];
        for (int32_t i = 0; i < GROUP; i++) {
            Lane east = lane(2 * ((first + i) * FINE - stroke.middle.x));
            along[i] = lane_scale(east, stroke.unit_x);
            across[i] = lane_scale(east, stroke.unit_y);
        }
        for (int32_t y = box.top; y < box.bottom; y++) {
            Lane south = lane(2 * (y * FINE - stroke.middle.y));
            Lane row_along = lane_scale(south, stroke.unit_y);
            Lane row_across = lane_scale(south, stroke.unit_x);
#pragma GCC unroll 1
            for (int32_t i = 0; i < GROUP; i++) {
                Lane past = lane_max(lane_abs(along[i] + row_along) - stroke.half_length, 0);
                Lane samples = lane_min(length_of(past, lane_abs(across[i] - row_across)), stroke.reach);
                shape(kind, block, y, first + i, lane(samples * step - stroke.radius),
                      lane_below(samples, stroke.reach));
            }
        }
    }
}

/* A copy of the loops for each kind, so that none has a choice to make inside. */
VECTORISED static void paint_box(const Stroke *stroke, Block *block, const Box *box) {
    switch (stroke->kind) {
    case STROKE_RIVER:
    case STROKE_LAKE:
        paint_as(STROKE_RIVER, *stroke, block, *box);
        break;
    case STROKE_TRAIL:
        paint_as(STROKE_TRAIL, *stroke, block, *box);
        break;
    case STROKE_CLEARING:
        paint_as(STROKE_CLEARING, *stroke, block, *box);
        break;
    case STROKE_LAND:
        paint_as(STROKE_LAND, *stroke, block, *box);
        break;
    case STROKE_MASSIF:
        paint_as(STROKE_MASSIF, *stroke, block, *box);
        break;
    case STROKE_WALL:
        paint_as(STROKE_WALL, *stroke, block, *box);
        break;
    case STROKE_MOAT:
        paint_as(STROKE_MOAT, *stroke, block, *box);
        break;
    }
}

void stroke_paint(const Stroke *stroke, Block *block, int32_t left, int32_t top) {
    Stroke local = *stroke;
    local.middle = (Spot){stroke->middle.x - left * FINE, stroke->middle.y - top * FINE};
    Box box = stroke_box(&local);
    box = (Box){MAX(box.left, 0), MAX(box.top, 0), MIN(box.right, BLOCK_SIDE),
                MIN(box.bottom, block->grid.rows)};
    paint_box(&local, block, &box);
}
