#include "gen/plan.h"

#include "base/memory.h"
#include "gen/regions.h"

void plan_begin(Plan *plan, TileArea sheet, int32_t step) {
    plan->sheet = sheet;
    plan->step = step;
    for (int32_t row = 0; row < SHEET_ROWS; row++) {
        for (int32_t column = 0; column < SHEET_COLUMNS; column++) {
            plan->marks[row][column].stroke_count = 0;
            plan->marks[row][column].stamp_count = 0;
        }
    }
}

void plan_free(Plan *plan) {
    for (int32_t row = 0; row < SHEET_ROWS; row++) {
        for (int32_t column = 0; column < SHEET_COLUMNS; column++) {
            free(plan->marks[row][column].strokes);
            free(plan->marks[row][column].stamps);
        }
    }
}

/* The blocks that a box of samples touches, aprons included. */
static Box blocks_under(const Plan *plan, Box box) {
    box = (Box){MAX(box.left, 0), MAX(box.top - BLOCK_APRON, 0), MIN(box.right, plan->sheet.width),
                MIN(box.bottom + BLOCK_APRON, plan->sheet.height)};
    if (box.left >= box.right || box.top >= box.bottom) {
        return (Box){0};
    }
    return (Box){box.left / BLOCK_SIDE, box.top / BLOCK_ROWS, (box.right - 1) / BLOCK_SIDE + 1,
                 (box.bottom - 1) / BLOCK_ROWS + 1};
}

void plan_stroke(Plan *plan, StrokeKind kind, Spot from, Spot to, int32_t radius) {
    Stroke stroke = stroke_make(kind, from, to, radius, plan->step);
    Box blocks = blocks_under(plan, stroke.box);
    for (int32_t row = blocks.top; row < blocks.bottom; row++) {
        for (int32_t column = blocks.left; column < blocks.right; column++) {
            Marks *marks = &plan->marks[row][column];
            marks->strokes = memory_reserve(marks->strokes, &marks->stroke_capacity,
                                            marks->stroke_count + 1, sizeof stroke);
            marks->strokes[marks->stroke_count++] = stroke;
        }
    }
}

void plan_curve(Plan *plan, StrokeKind kind, Curve curve) {
    enum { PIECES = 4, WHOLE = PIECES * PIECES * PIECES, WANDER = 3 * FINE / 2 };
    const Spot *points = curve.points;
    int32_t stride = plan->step > 4 ? PIECES : 1;
    Spot from = points[0];
    for (int32_t done = stride; done <= PIECES; done += stride) {
        int32_t left = PIECES - done;
        int32_t weights[4] = {left * left * left, 3 * left * left * done, 3 * left * done * done,
                              done * done * done};
        Spot sum = {0, 0};
        for (int32_t i = 1; i < 4; i++) {
            sum = spot_offset(sum, weights[i] * (points[i].x - points[0].x),
                              weights[i] * (points[i].y - points[0].y));
        }
        Spot to = spot_offset(points[0], sum.x / WHOLE, sum.y / WHOLE);
        if (left > 0 && curve.wander != 0) {
            to = spot_offset(to, jitter(curve.wander << 4 * done >> 16, WANDER),
                             jitter(curve.wander << 4 * done >> 32, WANDER));
        }
        plan_stroke(plan, kind, from, to, (curve.radii[0] * left + curve.radii[1] * done) / PIECES);
        from = to;
    }
}

void plan_stamp(Plan *plan, Stamp stamp) {
    Box blocks = plan->step == 1 ? blocks_under(plan, stamp.box) : (Box){0};
    for (int32_t row = blocks.top; row < blocks.bottom; row++) {
        for (int32_t column = blocks.left; column < blocks.right; column++) {
            Marks *marks = &plan->marks[row][column];
            marks->stamps = memory_reserve(marks->stamps, &marks->stamp_capacity,
                                           marks->stamp_count + 1, sizeof stamp);
            marks->stamps[marks->stamp_count++] = stamp;
        }
    }
}
