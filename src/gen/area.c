/* Makes an area of the outdoors: sheet by sheet, and each sheet block by block. */
#include <string.h>

#include "base/memory.h"
#include "gen/cave.h"
#include "gen/survey.h"

/* Everything that one call works with; too large for a thread's stack. */
typedef struct {
    _Alignas(64) Block block;
    Decoration decoration;
    Survey survey;
} Workshop;

static Workshop *workshop_create(const Generator *generator) {
    Workshop *workshop = aligned_alloc(_Alignof(Workshop), sizeof(Workshop));
    if (workshop == NULL) {
        abort(); /* as base/memory.h does */
    }
    workshop->survey = (Survey){0};
    decoration_init(&workshop->decoration, generator->decoration_key);
    return workshop;
}

static void workshop_destroy(Workshop *workshop) {
    survey_free(&workshop->survey);
    free(workshop);
}

static void wall_off_rim(Block *block) {
    Grid grid = block->grid;
    TilePoint last = tile_offset(grid.corner, BLOCK_SIDE * grid.step, grid.rows * grid.step);
    if (tile_in_world(grid.corner) && tile_in_world(last)) {
        return;
    }
    for (int32_t y = 0; y < grid.rows; y++) {
        for (int32_t x = 0; x < BLOCK_SIDE; x++) {
            if (!tile_in_world(tile_offset(grid.corner, x * grid.step, y * grid.step))) {
                block->ground[y][x] = GROUND_ROCK;
                block->object[y][x] = OBJECT_NONE;
                block->biome[y][x] = BIOME_HIGHLANDS;
                block->cover[y][x] = COVER_PLAIN;
            }
        }
    }
}

/* `box` is the block's samples within the sheet. */
static void make_block(Workshop *workshop, const Generator *generator, int64_t step, Box box,
                       Planes planes) {
    Block *block = &workshop->block;
    const Plan *plan = &workshop->survey.plan;
    const Marks *marks = &plan->marks[box.top / BLOCK_ROWS][box.left / BLOCK_SIDE];
    int32_t top = box.top - BLOCK_APRON;
    block->grid = (Grid){{plan->sheet.x + box.left * step, plan->sheet.y + top * step},
                         step,
                         box.bottom - top + BLOCK_APRON};
    terrain_fill(&generator->terrain, block);
    for (size_t i = 0; i < marks->stroke_count; i++) {
        stroke_paint(&marks->strokes[i], block, box.left, top);
    }
    terrain_classify(block);
    if (planes.height != NULL) {
        terrain_heights(block);
    }
    if (planes.object != NULL && step == 1) {
        decoration_plant(&workshop->decoration, block);
    } else if (planes.object != NULL) {
        memset(block->object, OBJECT_NONE, sizeof block->object);
    }
    for (size_t i = 0; i < marks->stamp_count; i++) {
        stamp_apply(&marks->stamps[i], &workshop->decoration, block, box.left, top);
    }
    wall_off_rim(block);
}

static void copy_out(BytePlane from, uint8_t *to, size_t offset, size_t stride, Box box) {
    size_t width = (size_t)(box.right - box.left);
    for (int32_t y = 0; to != NULL && y < box.bottom - box.top; y++) {
        uint8_t *row = to + offset + (size_t)y * stride;
        if (width == BLOCK_SIDE) { /* a constant size is copied without a call */
            memcpy(row, from[BLOCK_APRON + y], BLOCK_SIDE);
        } else {
            memcpy(row, from[BLOCK_APRON + y], width);
        }
    }
}

/* `offset` is that of the sheet's first sample in the planes. */
static void make_sheet(Workshop *workshop, const Generator *generator, TileArea sheet, int64_t step,
                       Planes planes, size_t offset) {
    Block *block = &workshop->block;
    survey_sheet(&workshop->survey, generator, sheet, step);
    for (int32_t top = 0; top < sheet.height; top += BLOCK_ROWS) {
        for (int32_t left = 0; left < sheet.width; left += BLOCK_SIDE) {
            Box box = {left, top, MIN(left + BLOCK_SIDE, sheet.width), MIN(top + BLOCK_ROWS, sheet.height)};
            make_block(workshop, generator, step, box, planes);
            size_t first = offset + (size_t)top * planes.stride + (size_t)left;
            copy_out(block->ground, planes.ground, first, planes.stride, box);
            copy_out(block->object, planes.object, first, planes.stride, box);
            copy_out(block->biome, planes.biome, first, planes.stride, box);
            copy_out(block->cover, planes.cover, first, planes.stride, box);
            copy_out(block->height, planes.height, first, planes.stride, box);
        }
    }
}

void gen_overview(const Generator *generator, TileArea area, int64_t scale, Planes planes) {
    Workshop *workshop = workshop_create(generator);
    for (int64_t top = 0; top < area.height; top += SHEET_HEIGHT) {
        for (int64_t left = 0; left < area.width; left += SHEET_WIDTH) {
            TileArea sheet = {area.x + left * scale, area.y + top * scale,
                              (int32_t)MIN(area.width - left, SHEET_WIDTH),
                              (int32_t)MIN(area.height - top, SHEET_HEIGHT)};
            make_sheet(workshop, generator, sheet, scale, planes, (size_t)top * planes.stride + (size_t)left);
        }
    }
    workshop_destroy(workshop);
}

void gen_area(const Generator *generator, Level level, TileArea area, Planes planes) {
    if (level.floor > 0) {
        cave_area(generator->seed, level, area, planes);
    } else {
        gen_overview(generator, area, 1, planes);
    }
}

bool gen_river_at(const Generator *generator, TilePoint tile) {
    Workshop *workshop = workshop_create(generator);
    Block *block = &workshop->block;
    survey_sheet(&workshop->survey, generator, (TileArea){tile.x, tile.y, 1, 1}, 1);
    make_block(workshop, generator, 1, (Box){0, 0, 1, 1}, (Planes){0});
    bool fresh = GROUNDS[block->ground[BLOCK_APRON][0]].footing == FOOTING_WATER &&
                 block->fields[FIELD_ELEVATION][BLOCK_APRON][0] >= 0;
    const Marks *marks = &workshop->survey.plan.marks[0][0];
    block->river[BLOCK_APRON][0] = DISTANT;
    for (size_t i = 0; i < marks->stroke_count; i++) {
        if (marks->strokes[i].kind == STROKE_RIVER) {
            stroke_paint(&marks->strokes[i], block, 0, -BLOCK_APRON);
        }
    }
    bool river = fresh && block->river[BLOCK_APRON][0] < FINE / 2;
    workshop_destroy(workshop);
    return river;
}
