#include "gen/plan.h"

#include <string.h>

#include "base/memory.h"
#include "gen/regions.h"

void plan_init(Plan *plan, Scope scope) {
    plan->scope = scope;
    plan->marks = plan->usual;
    plan->capacity = USUAL_MARKS;
}

void plan_free(Plan *plan) {
    if (plan->marks != plan->usual) {
        free(plan->marks);
    }
}

void plan_begin(Plan *plan, TileArea sheet, int32_t step) {
    plan->sheet = sheet;
    plan->step = step;
    plan->count = 1;
    memset(plan->strokes, 0, sizeof plan->strokes);
    memset(plan->stamps, 0, sizeof plan->stamps);
}

/* The one after the last, which counts only once it is in a list. */
static Mark *spare_mark(Plan *plan) {
    if (plan->count == plan->capacity) {
        Mark *more = memory_zeroed(2 * plan->capacity, sizeof *more);
        memcpy(more, plan->marks, plan->count * sizeof *more);
        plan_free(plan);
        plan->marks = more;
        plan->capacity *= 2;
    }
    return &plan->marks[plan->count];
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

/* Lists the spare mark for the first block under the box, and a copy for each other. */
static void add_mark(Plan *plan, MarkList lists[SHEET_ROWS][SHEET_COLUMNS], const Box *box) {
    Box blocks = blocks_under(plan, *box);
    size_t original = plan->count;
    for (int32_t row = blocks.top; row < blocks.bottom; row++) {
        for (int32_t column = blocks.left; column < blocks.right; column++) {
            Mark *mark = spare_mark(plan);
            if (plan->count != original) {
                *mark = plan->marks[original];
            }
            mark->next = 0;
            uint32_t index = (uint32_t)plan->count++;
            MarkList *list = &lists[row][column];
            plan->marks[list->last].next = index;
            *list = (MarkList){list->first != 0 ? list->first : index, index};
        }
    }
}

void plan_stroke(Plan *plan, StrokeKind kind, Spot from, Spot to, int32_t radius) {
    if (plan->scope == SCOPE_TILES || stroke_moves_biomes(kind)) {
        Stroke *stroke = &spare_mark(plan)->stroke;
        stroke_make(stroke, kind, from, to, radius, plan->step);
        add_mark(plan, plan->strokes, &stroke->box);
    }
}

/* A curve stays among its points, and rivers and trails reach only so far from it. */
static bool misses_sheet(const Plan *plan, const Spot points[4]) {
    int32_t margin = (10 + 2 * BLOCK_APRON * plan->step) * FINE;
    int32_t right = plan->sheet.width * plan->step * FINE + margin;
    int32_t bottom = plan->sheet.height * plan->step * FINE + margin;
    int32_t sides = ~0;
    for (int32_t i = 0; i < 4; i++) {
        sides &= (points[i].x < -margin) | (points[i].x > right) << 1 |
                 (points[i].y < -margin) << 2 | (points[i].y > bottom) << 3;
    }
    return sides != 0;
}

void plan_curve(Plan *plan, StrokeKind kind, Curve curve) {
    enum { PIECES = 4, WHOLE = PIECES * PIECES * PIECES, WANDER = 3 * FINE / 2 };
    const Spot *points = curve.points;
    if (misses_sheet(plan, points)) {
        return;
    }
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
    if (plan->scope == SCOPE_TILES && plan->step == 1) {
        spare_mark(plan)->stamp = stamp;
        add_mark(plan, plan->stamps, &stamp.box);
    }
}
